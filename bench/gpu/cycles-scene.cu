// Stands in for the host side of Cycles: builds a scene in the form that its
// kernels read. It is a kernel so as to share their headers and layouts.
//
// 64 spheres lie on a wavy floor, under a sky and four lamps. The materials are
// Principled BSDFs, some with procedural textures.

#include "kernel/device/cuda/compat.h"
#include "kernel/device/cuda/globals.h"

__device__ KernelParamsCUDA Parameters;

/// What cycles.py needs to schedule the kernels.
struct Queues {
  KernelWorkTile *Tile;
  IntegratorQueueCounter *Queued;
  int *SortKeys, *ShadowCount;
  size_t SortKeyCount;
};
__device__ Queues ForHost;

namespace {

constexpr int Spheres = 64;
constexpr int PatchSide = 32;
constexpr int PatchQuads = PatchSide * PatchSide;
/// A patch for each sphere, and one for the floor beneath it.
constexpr int Quads = 2 * Spheres * PatchQuads;
constexpr int Triangles = 2 * Quads;
constexpr int Lamps = 4;
constexpr int Materials = 8;
constexpr int SkyShader = Materials;
constexpr int LampShader = Materials + 1;
constexpr int Shaders = Materials + 2;

/// Hands out memory that the host has zeroed.
struct Arena {
  char *Next;

  template <typename T> __device__ T *take(size_t Count) {
    T *Start = reinterpret_cast<T *>(Next);
    Next += (Count * sizeof(T) + 255) / 256 * 256;
    return Start;
  }
  template <typename T> __device__ T *fill(const T *&Array, size_t Count) {
    T *Start = take<T>(Count);
    Array = Start;
    return Start;
  }
};

/// One coordinate of a Morton code. In that order, halving a range of quads
/// halves its area, which makes a fair BVH.
__device__ int evenBits(int Code) {
  int Value = 0;
  for (int Bit = 0; Bit != 8; ++Bit)
    Value |= (Code >> 2 * Bit & 1) << Bit;
  return Value;
}

struct Vertex {
  float3 Position, Normal;
};

__device__ Vertex vertexOf(int Patch, float U, float V) {
  const float X = evenBits(Patch % Spheres) - 4.0f;
  const float Y = evenBits(Patch % Spheres >> 1) - 4.0f;
  if (Patch >= Spheres) {
    const float Height = 0.04f * sinf(3 * (X + U)) * sinf(2 * (Y + V));
    return {make_float3(2 * (X + U), 2 * (Y + V), Height),
            make_float3(0, 0, 1)};
  }
  const float Turn = M_2PI_F * U, Rise = 3.14f * (V - 0.5f);
  const float3 Normal =
      make_float3(cosf(Turn) * cosf(Rise), sinf(Turn) * cosf(Rise), sinf(Rise));
  return {make_float3(X + 0.5f, Y + 0.5f, 0.45f) + 0.4f * Normal, Normal};
}

__device__ void addMesh(Arena &Memory) {
  auto *Positions = Memory.fill(Parameters.tri_verts, 3 * Triangles);
  auto *Normals = Memory.fill(Parameters.tri_vnormal, 3 * Triangles);
  auto *Corners = Memory.fill(Parameters.tri_vindex, Triangles);
  auto *Shader = Memory.fill(Parameters.tri_shader, Triangles);
  auto *Subdivided = Memory.fill(Parameters.tri_patch, Triangles);
  auto *Type = Memory.fill(Parameters.prim_type, Triangles);
  auto *Visibility = Memory.fill(Parameters.prim_visibility, Triangles);
  auto *Index = Memory.fill(Parameters.prim_index, Triangles);
  Memory.fill(Parameters.prim_object, Triangles);

  const int Steps[2][3][2] = {{{0, 0}, {1, 0}, {1, 1}},
                              {{0, 0}, {1, 1}, {0, 1}}};
  for (int T = 0; T != Triangles; ++T) {
    const int Patch = T / 2 / PatchQuads, Quad = T / 2 % PatchQuads;
    for (int Corner = 0; Corner != 3; ++Corner) {
      const int *Step = Steps[T % 2][Corner];
      const Vertex At =
          vertexOf(Patch, float(evenBits(Quad) + Step[0]) / PatchSide,
                   float(evenBits(Quad >> 1) + Step[1]) / PatchSide);
      Positions[3 * T + Corner] = At.Position;
      Normals[3 * T + Corner] = At.Normal;
    }
    Corners[T] = make_uint4(3 * T, 3 * T + 1, 3 * T + 2, 3 * T);
    Shader[T] =
        SHADER_CAST_SHADOW |
        (Patch < Spheres ? SHADER_SMOOTH_NORMAL | (1 + Patch % (Materials - 1))
                         : 0);
    Subdivided[T] = ~0U;
    Type[T] = PRIMITIVE_TRIANGLE;
    Visibility[T] = PATH_RAY_ALL_VISIBILITY;
    Index[T] = T;
  }

  KernelObject &Object = *Memory.fill(Parameters.objects, 1);
  Object.tfm = Object.itfm = {make_float4(1, 0, 0, 0), make_float4(0, 1, 0, 0),
                              make_float4(0, 0, 1, 0)};
  Object.lightgroup = LIGHTGROUP_NONE;
  Object.shadow_terminator_shading_offset = 1;
  *Memory.fill(Parameters.object_flag, 1) = SD_OBJECT_TRANSFORM_APPLIED;
  Memory.fill(Parameters.attributes_map, ATTR_PRIM_TYPES);
}

/// A complete binary tree, numbered as a heap, with a quad in each leaf.
__device__ void addBvh(Arena &Memory) {
  auto *Inner = Memory.fill(Parameters.bvh_nodes, 4 * Quads);
  auto *Leaves = Memory.fill(Parameters.bvh_leaf_nodes, Quads);
  auto *Low = Memory.take<float3>(2 * Quads);
  auto *High = Memory.take<float3>(2 * Quads);

  for (int Quad = 0; Quad != Quads; ++Quad) {
    Leaves[Quad] =
        make_float4(__int_as_float(2 * Quad), __int_as_float(2 * Quad + 2), 0,
                    __int_as_float(PRIMITIVE_TRIANGLE));
    const int Node = Quads + Quad;
    Low[Node] = High[Node] = Parameters.tri_verts[6 * Quad];
    for (int Corner = 1; Corner != 6; ++Corner) {
      const float3 At = Parameters.tri_verts[6 * Quad + Corner];
      Low[Node] = min(Low[Node], At);
      High[Node] = max(High[Node], At);
    }
  }

  auto AddressOf = [](int Node) {
    return __int_as_float(Node < Quads ? 4 * Node : Quads - Node - 1);
  };
  const float Visible = __int_as_float(PATH_RAY_NODE_UNALIGNED - 1);
  for (int Node = Quads - 1; Node != 0; --Node) {
    const int L = 2 * Node, R = L + 1;
    Low[Node] = min(Low[L], Low[R]);
    High[Node] = max(High[L], High[R]);
    float4 *Rows = &Inner[4 * Node];
    Rows[0] = make_float4(Visible, Visible, AddressOf(L), AddressOf(R));
    Rows[1] = make_float4(Low[L].x, Low[R].x, High[L].x, High[R].x);
    Rows[2] = make_float4(Low[L].y, Low[R].y, High[L].y, High[R].y);
    Rows[3] = make_float4(Low[L].z, Low[R].z, High[L].z, High[R].z);
  }
  Parameters.data.bvh.root = 4;
  Parameters.data.bvh.bvh_layout = BVH_LAYOUT_BVH2;
}

enum Texture { Plain, Checker, Noise, Voronoi };

struct Material {
  Texture Pattern;
  float Red, Green, Blue;
  float Metallic, Roughness, Sheen, Clearcoat, Transmission;
};

/// Writes programs for Cycles' shader virtual machine.
class Assembler {
public:
  __device__ explicit Assembler(uint4 *Nodes) : Nodes(Nodes) {}

  __device__ void surface(int Shader, const Material &M) {
    begin(Shader);
    const uint Colour = texture(M);
    const uint Zero = number(0), Tangent = vector(1, 0, 0);
    const uint Specular = pack(number(0.5f), number(M.Roughness), Zero, Zero);
    const uint Coats =
        pack(number(M.Sheen), Zero, number(M.Clearcoat), number(0.05f));
    const uint Glass = pack(number(1.45f), number(M.Transmission), Zero, Zero);
    emit(NODE_CLOSURE_SET_WEIGHT, bits(1), bits(1), bits(1));
    emit(NODE_CLOSURE_BSDF, pack(CLOSURE_BSDF_PRINCIPLED_ID, None, None, None),
         bits(M.Metallic), bits(0));
    emit(None, Tangent, Specular, Coats);
    emit(Glass, CLOSURE_BSDF_MICROFACET_GGX_GLASS_ID, CLOSURE_BSSRDF_BURLEY_ID);
    emit(Colour);
    emit(None, None, None, None);
    emit(Colour);
    emit(NODE_END);
  }

  __device__ void emitter(int Shader, const Material &M, uint Closure) {
    begin(Shader);
    emit(NODE_CLOSURE_WEIGHT, texture(M));
    emit(Closure, None);
    emit(NODE_END);
  }

private:
  static constexpr uint None = SVM_STACK_INVALID;

  static __device__ uint bits(float Value) { return __float_as_uint(Value); }
  static __device__ uint pack(uint A, uint B, uint C, uint D) {
    return A | B << 8 | C << 16 | D << 24;
  }

  __device__ void emit(uint X, uint Y = 0, uint Z = 0, uint W = 0) {
    Nodes[Length++] = make_uint4(X, Y, Z, W);
  }
  __device__ void begin(int Shader) {
    Nodes[Shader] = make_uint4(NODE_SHADER_JUMP, Length, 0, 0);
    StackTop = 0;
  }
  __device__ uint reserve(uint Floats) { return (StackTop += Floats) - Floats; }

  // These return the place of their result on the machine's stack.
  __device__ uint number(float Value) {
    emit(NODE_VALUE_F, bits(Value), StackTop);
    return reserve(1);
  }
  __device__ uint vector(float X, float Y, float Z) {
    emit(NODE_VALUE_V, StackTop);
    emit(NODE_VALUE_V, bits(X), bits(Y), bits(Z));
    return reserve(3);
  }
  __device__ uint texture(const Material &M) {
    if (M.Pattern == Plain)
      return vector(M.Red, M.Green, M.Blue);
    const uint Point = reserve(3), Colour = reserve(3);
    emit(NODE_GEOMETRY, NODE_GEOM_P, Point);
    if (M.Pattern == Checker) {
      const uint Light = vector(M.Red, M.Green, M.Blue);
      const uint Dark = vector(0.2f, 0.2f, 0.2f);
      emit(NODE_TEX_CHECKER, pack(Point, Light, Dark, None),
           pack(Colour, None, 0, 0), bits(1));
    } else if (M.Pattern == Noise) {
      emit(NODE_TEX_NOISE, 3, pack(Point, None, None, None),
           pack(None, None, None, Colour));
      emit(0, /*scale*/ bits(3), /*detail*/ bits(2), /*roughness*/ bits(0.5f));
      emit(/*distortion*/ bits(0));
    } else {
      emit(NODE_TEX_VORONOI, 3, NODE_VORONOI_F1, NODE_VORONOI_EUCLIDEAN);
      emit(pack(Point, None, None, None), pack(None, None, None, Colour),
           pack(None, None, None, 0));
      emit(/*scale*/ bits(6), 0, 0, /*randomness*/ bits(1));
    }
    return Colour;
  }

  uint4 *Nodes;
  /// The first nodes are a jump for each shader.
  uint Length = Shaders;
  uint StackTop = 0;
};

__device__ void addShaders(Arena &Memory) {
  const Material Table[Materials] = {
      {Checker, 0.8f, 0.8f, 0.8f, 0, 0.4f, 0, 0, 0},
      {Plain, 0.8f, 0.1f, 0.1f, 0, 0.5f, 0, 1, 0},
      {Plain, 0.9f, 0.7f, 0.3f, 1, 0.2f, 0, 0, 0},
      {Plain, 1, 1, 1, 0, 0.1f, 0, 0, 1},
      {Noise, 0, 0, 0, 0, 0.6f, 0, 0, 0},
      {Voronoi, 0, 0, 0, 0, 0.3f, 0, 0.5f, 0},
      {Plain, 0.1f, 0.2f, 0.7f, 0, 0.9f, 1, 0, 0},
      {Noise, 0, 0, 0, 0.7f, 0.3f, 0, 0, 0}};
  Assembler Programs(Memory.fill(Parameters.svm_nodes, 64 * Shaders));
  for (int Shader = 0; Shader != Materials; ++Shader)
    Programs.surface(Shader, Table[Shader]);
  Programs.emitter(SkyShader, {Noise}, NODE_CLOSURE_BACKGROUND);
  Programs.emitter(LampShader, {Plain, 1, 0.9f, 0.8f}, NODE_CLOSURE_EMISSION);
  Memory.fill(Parameters.shaders, Shaders);

  Parameters.data.max_shaders = Shaders;
  Parameters.data.max_closures = MAX_CLOSURE;
  Parameters.data.background.surface_shader = SkyShader;
  Parameters.data.background.volume_shader = SHADER_NONE;
  Parameters.data.background.lightgroup = LIGHTGROUP_NONE;
}

__device__ void addLamps(Arena &Memory) {
  auto *Lights = Memory.fill(Parameters.lights, Lamps);
  auto *Choice = Memory.fill(Parameters.light_distribution, Lamps + 1);
  for (int I = 0; I != Lamps; ++I) {
    KernelLight &Lamp = Lights[I];
    Lamp.type = LIGHT_POINT;
    Lamp.co[0] = I % 2 ? 3 : -3;
    Lamp.co[1] = I / 2 ? 3 : -3;
    Lamp.co[2] = 4;
    Lamp.shader_id = LampShader | SHADER_CAST_SHADOW | SHADER_USE_MIS |
                     SHADER_EXCLUDE_CAMERA;
    Lamp.max_bounces = 1024;
    Lamp.strength[0] = Lamp.strength[1] = Lamp.strength[2] = 150;
    Lamp.lightgroup = LIGHTGROUP_NONE;
    Lamp.spot.radius = 0.5f;
    Lamp.spot.invarea = 4 * M_1_PI_F;
    Choice[I].prim = ~I;
    Choice[I + 1].totarea = float(I + 1) / Lamps;
  }
  KernelIntegrator &Settings = Parameters.data.integrator;
  Settings.use_direct_light = Settings.use_lamp_mis = true;
  Settings.num_distribution = Settings.num_all_lights = Lamps;
  Settings.pdf_lights = 1.0f / Lamps;
}

__device__ void addCamera(Arena &Memory, int Size) {
  KernelCamera &Camera = Parameters.data.cam;
  const float Field = 0.9f, Pixel = Field / Size;
  Camera.type = CAMERA_PERSPECTIVE;
  Camera.cameratoworld = {make_float4(1, 0, 0, 0),
                          make_float4(0, 0.6f, 0.8f, -7),
                          make_float4(0, 0.8f, -0.6f, 4.5f)};
  Camera.rastertocamera.x = make_float4(Pixel, 0, 0, -Field / 2);
  Camera.rastertocamera.y = make_float4(0, Pixel, 0, -Field / 2);
  Camera.rastertocamera.z = Camera.rastertocamera.w = make_float4(0, 0, 0, 1);
  Camera.dx.x = Camera.dy.y = Pixel;
  Camera.width = Camera.height = Size;
  Camera.shuttertime = -1;
  Camera.nearclip = 0.1f;
  Camera.cliplength = 100;

  auto *BoxFilter = Memory.fill(Parameters.lookup_table, FILTER_TABLE_SIZE);
  for (int I = 0; I != FILTER_TABLE_SIZE; ++I)
    BoxFilter[I] = float(I) / (FILTER_TABLE_SIZE - 1);

  // Only the combined pass, which comes first, is in use.
  KernelFilm &Film = Parameters.data.film;
  __builtin_memset(&Film.pass_depth, PASS_UNUSED,
                   sizeof(Film) - __builtin_offsetof(KernelFilm, pass_depth));
  Film.cryptomatte_passes = Film.use_approximate_shadow_catcher = 0;
  Film.pass_alpha_threshold = 0;
  Film.pass_flag = Film.light_pass_flag = PASSMASK(COMBINED);
  Film.pass_stride = 4;
  Film.rgb_to_y = make_float4(0.2126f, 0.7152f, 0.0722f, 0);

  KernelWorkTile &Tile = *(ForHost.Tile = Memory.take<KernelWorkTile>(1));
  Tile.w = Tile.h = Tile.stride = Size;
  Tile.start_sample = Tile.num_samples = 1;
  Tile.work_size = Size * Size;
}

__device__ void addIntegrator(Arena &Memory, int Paths) {
  Parameters.data.kernel_features = KERNEL_FEATURE_PATH_TRACING;
  KernelIntegrator &Settings = Parameters.data.integrator;
  Settings.min_bounce = Settings.max_bounce = Settings.max_diffuse_bounce =
      Settings.max_glossy_bounce = Settings.max_transmission_bounce =
          Settings.max_volume_bounce = Settings.transparent_max_bounce = 4;
  Settings.caustics_reflective = Settings.caustics_refractive = true;
  Settings.filter_glossy = Settings.scrambling_distance = 1;
  Settings.sample_clamp_direct = Settings.sample_clamp_indirect = 30;
  Settings.sampling_pattern = SAMPLING_PATTERN_SOBOL_BURLEY;

  // The state is a struct of pointers, each to an array with a slot for a path.
  IntegratorStateGPU &State = Parameters.integrator_state;
#define KERNEL_STRUCT_BEGIN(Name) for (int I = 0;; ++I) {
#define KERNEL_STRUCT_MEMBER(Parent, Type, Name, Feature)                      \
  State.Parent.Name = Memory.take<Type>(Paths);
#define KERNEL_STRUCT_ARRAY_MEMBER(Parent, Type, Name, Feature)                \
  State.Parent[I].Name = Memory.take<Type>(Paths);
#define KERNEL_STRUCT_END(Name) KERNEL_STRUCT_END_ARRAY(Name, 1, 1)
#define KERNEL_STRUCT_END_ARRAY(Name, OnCpu, OnGpu)                            \
  if (I + 1 == OnGpu)                                                          \
    break;                                                                     \
  }
#define KERNEL_STRUCT_VOLUME_STACK_SIZE 2
#include "kernel/integrator/shadow_state_template.h"
#include "kernel/integrator/state_template.h"

  State.sort_partition_divisor = 65536;
  ForHost.SortKeyCount = Shaders * (Paths / State.sort_partition_divisor + 1);
  ForHost.SortKeys =
      State.sort_key_counter[DEVICE_KERNEL_INTEGRATOR_SHADE_SURFACE] =
          Memory.take<int>(ForHost.SortKeyCount);
  ForHost.Queued = State.queue_counter = Memory.take<IntegratorQueueCounter>(1);
  ForHost.ShadowCount = State.next_shadow_path_index = Memory.take<int>(1);
}

} // namespace

/// Runs as one thread, for an image of Size by Size pixels.
extern "C" __global__ void buildScene(char *Zeroed, int Size) {
  Arena Memory = {Zeroed};
  addMesh(Memory);
  addBvh(Memory);
  addShaders(Memory);
  addLamps(Memory);
  addCamera(Memory, Size);
  addIntegrator(Memory, Size * Size);
}

// One time step of a particle fluid (smoothed-particle hydrodynamics).
//
// It is written as large GPU programs are: settings in constant memory, spans
// and context structs that carry pointers, and helpers that are not inlined.
// No pointer names its address space, so the compiler has to find them.

#include "gpu.h"

// Stands for functions that are too large to inline.
#define OUT_OF_LINE static __device__ __attribute__((noinline))

constexpr unsigned BlockSize = 128;
constexpr unsigned MaxCachedSamples = 256;

template <typename T> struct Span {
  T *Data;
  unsigned Size;

  __device__ T &operator[](unsigned Index) const { return Data[Index]; }
};

struct Vec3 {
  float X, Y, Z;

  __device__ Vec3 operator+(Vec3 V) const {
    return {X + V.X, Y + V.Y, Z + V.Z};
  }
  __device__ Vec3 operator-(Vec3 V) const {
    return {X - V.X, Y - V.Y, Z - V.Z};
  }
  __device__ Vec3 operator*(float S) const { return {X * S, Y * S, Z * S}; }
  __device__ float dot(Vec3 V) const { return X * V.X + Y * V.Y + Z * V.Z; }
};

struct Particle {
  Vec3 Position;
  Vec3 Velocity;
  float Density;
  unsigned Material;
};

struct Material {
  float Mass, RestDensity, Stiffness, Viscosity;
};

struct Wall {
  Vec3 Normal;
  float Offset, Bounce;
};

/// The host fills this in before each launch.
struct Settings {
  Span<const Material> Materials;
  Span<const Wall> Walls;
  /// The smoothing function, sampled from distance 0 to Radius.
  Span<const float> Smoothing;
  Vec3 Gravity;
  float Radius, TimeStep;
};
__constant__ Settings World;

/// What a thread needs to meet its neighbours.
struct Neighbourhood {
  Span<Particle> Tile;
  Span<const float> Smoothing;
  const Particle *Self;
};

struct Sums {
  Vec3 Force;
  float Density;
};

/// The whole block copies From to To.
template <typename T> OUT_OF_LINE void copy(T *To, Span<const T> From) {
  __syncthreads();
  for (unsigned I = threadIdx.x; I < From.Size; I += BlockSize)
    To[I] = From[I];
  __syncthreads();
}

OUT_OF_LINE float pressure(const Particle &P) {
  const Material &Stuff = World.Materials[P.Material];
  return Stuff.Stiffness * (P.Density - Stuff.RestDensity);
}

OUT_OF_LINE void interact(const Neighbourhood &Near, Sums &Total) {
  const Particle &Self = *Near.Self;
  for (unsigned I = 0; I < Near.Tile.Size; ++I) {
    const Particle &Other = Near.Tile[I];
    Vec3 Apart = Self.Position - Other.Position;
    float Distance = __builtin_sqrtf(Apart.dot(Apart));
    if (Distance >= World.Radius)
      continue;

    unsigned Sample = Distance / World.Radius * (Near.Smoothing.Size - 1);
    const Material &Stuff = World.Materials[Other.Material];
    float Weight = Stuff.Mass * Near.Smoothing[Sample];
    Total.Density += Weight;
    if (Distance == 0)
      continue;

    // Called on a particle in private memory, and on one in shared memory.
    float Push = (pressure(Self) + pressure(Other)) / (2 * Distance);
    Vec3 Drag = (Other.Velocity - Self.Velocity) * Stuff.Viscosity;
    Total.Force =
        Total.Force + (Apart * Push + Drag) * (Weight / Other.Density);
  }
}

OUT_OF_LINE void advance(Particle &P, const Sums &Total) {
  Vec3 Acceleration = World.Gravity + Total.Force * (1 / Total.Density);
  P.Density = Total.Density;
  P.Velocity = P.Velocity + Acceleration * World.TimeStep;
  P.Position = P.Position + P.Velocity * World.TimeStep;
}

OUT_OF_LINE void collide(Particle &P, Span<const Wall> Walls, unsigned *Hits) {
  for (unsigned I = 0; I < Walls.Size; ++I) {
    const Wall &W = Walls[I];
    float Depth = W.Offset - P.Position.dot(W.Normal);
    if (Depth <= 0)
      continue;
    float Speed = P.Velocity.dot(W.Normal);
    P.Position = P.Position + W.Normal * Depth;
    P.Velocity = P.Velocity - W.Normal * (Speed * (1 + W.Bounce));
    atomicAdd(&Hits[I], 1U);
  }
}

struct Step {
  Span<const Particle> Before;
  Span<Particle> After;
  unsigned *WallHits;
};

extern "C" __global__ void simulate(Step Job) {
  __shared__ Particle Tile[BlockSize];
  __shared__ float CachedSmoothing[MaxCachedSamples];

  unsigned Index = blockIdx.x * BlockSize + threadIdx.x;
  bool Active = Index < Job.Before.Size;
  Particle Self = Job.Before[Active ? Index : 0];
  Neighbourhood Near = {{Tile, 0}, World.Smoothing, &Self};

  // Where this table lives is known only at run time, so reading it must stay
  // generic.
  if (World.Smoothing.Size <= MaxCachedSamples) {
    copy(CachedSmoothing, World.Smoothing);
    Near.Smoothing.Data = CachedSmoothing;
  }

  Sums Total = {};
  for (unsigned First = 0; First < Job.Before.Size; First += BlockSize) {
    unsigned Left = Job.Before.Size - First;
    Near.Tile.Size = Left < BlockSize ? Left : BlockSize;
    copy(Tile, {&Job.Before[First], Near.Tile.Size});
    interact(Near, Total);
  }
  if (!Active)
    return;

  advance(Self, Total);
  collide(Self, World.Walls, Job.WallHits);
  Job.After[Index] = Self;
}

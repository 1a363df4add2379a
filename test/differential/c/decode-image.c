// Decodes the image on standard input, sends it through JPEG and PNG, and
// prints the size and a hash of the pixels at each step.
#include "stb.c"

#include <stdio.h>

static unsigned char File[1 << 20];
static int FileSize;

static void append(void *Context, void *Bytes, int Size) {
  memcpy(File + FileSize, Bytes, Size);
  FileSize += Size;
}

static unsigned char *decode(int *Width, int *Height) {
  int Channels;
  unsigned char *Pixels =
      stbi_load_from_memory(File, FileSize, Width, Height, &Channels, 4);
  if (!Pixels)
    exit(1);
  unsigned Hash = 0;
  for (int Index = 0; Index < *Width * *Height * 4; ++Index)
    Hash = Hash * 33 + Pixels[Index];
  printf("decoded %d x %d from %d bytes: %08x\n", *Width, *Height, FileSize, Hash);
  FileSize = 0;
  return Pixels;
}

int main(void) {
  int Width, Height;
  FileSize = fread(File, 1, sizeof File, stdin);
  unsigned char *Pixels = decode(&Width, &Height);
  stbi_write_jpg_to_func(append, NULL, Width, Height, 4, Pixels, 80);
  Pixels = decode(&Width, &Height);
  stbi_write_png_to_func(append, NULL, Width, Height, 4, Pixels, 0);
  decode(&Width, &Height);
}

#pragma once

#include "src/scene/camera.hpp"
#include "src/scene/theme.hpp"
#include "src/window/graphics/dialect.hpp"
#include "src/window/graphics/gui.hpp"

namespace crokinole {

/// The two files in `assets/shaders` that a program is made of.
struct ShaderFiles {
  std::string_view vertex;
  std::string_view fragment;
};

inline constexpr ShaderFiles kGrainShader{"cover.vert", "grain.frag"};
inline constexpr ShaderFiles kClothShader{"board.vert", "cloth.frag"};
inline constexpr ShaderFiles kFrameShader{"board.vert", "frame.frag"};
inline constexpr ShaderFiles kSurfaceShader{"board.vert", "surface.frag"};
inline constexpr ShaderFiles kShadowShader{"shadow.vert", "shadow.frag"};
inline constexpr ShaderFiles kPieceShader{"piece.vert", "piece.frag"};

/// A camera, and the pixels that it draws to.
struct Lens {
  Camera camera;
  /// The part of the canvas that the target covers.
  Rect covers;
  PixelSize pixels;
  /// A texture's first row is its top, and the window's is its bottom.
  bool top_row_first = true;

  bool operator==(const Lens&) const = default;
};

/// A linked pair of shaders.
class Program {
 public:
  /// Throws InputError if the driver rejects it.
  explicit Program(const ShaderFiles& files);
  Program(const ShaderFiles& files, Dialect dialect);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  void use() const;
  /// The same, with the uniforms of `common.glsl` set.
  void use(const Lens& lens) const;
  /// These are for the program in use.
  void set(const char* name, std::initializer_list<double> components) const;
  void set_colour(const char* name, Colour colour) const;

 private:
  unsigned id_ = 0;
};

}  // namespace crokinole

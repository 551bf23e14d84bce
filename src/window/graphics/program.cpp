#include "src/window/graphics/program.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "assets/assets.hpp"
#include "src/scene/solid.hpp"
#include "src/window/graphics/opengl.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

using Log = std::array<char, 1000>;

/// The board's sizes, so that no shader has a copy of them.
std::string prelude(Dialect dialect) {
  constexpr std::array<std::pair<std::string_view, Millimetres>, 9> kSizes{
      {{"kHole", kHoleRadius},
       {"kFifteen", kFifteenLine},
       {"kTen", kTenLine},
       {"kOuter", kOuterLine},
       {"kLineWidth", kLineWidth},
       {"kSurface", kSurfaceRadius},
       {"kDitch", kDitchRadius},
       {"kBoard", kBoardRadius},
       {"kRailHeight", kRailHeight}}};
  std::string text = fmt::format("{}\nprecision highp float;\n", version_line(dialect));
  for (const auto& [name, size] : kSizes)
    text += fmt::format("const float {} = {:.4f};\n", name, size);
  return text + std::string(asset("shaders/common.glsl"));
}

/// Returns the compiler's complaint, if it has one.
std::string attach(GLuint program, GLenum stage, std::string_view file, Dialect dialect) {
  const std::string source = prelude(dialect) + std::string(asset(fmt::format("shaders/{}", file)));
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  Log log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return compiled == GL_FALSE ? log.data() : "";
}

}  // namespace

Program::Program(const ShaderFiles& files) : Program(files, kOwnDialect) {}

Program::Program(const ShaderFiles& files, Dialect dialect) : id_(glCreateProgram()) {
  std::string complaints = attach(id_, GL_VERTEX_SHADER, files.vertex, dialect);
  complaints += attach(id_, GL_FRAGMENT_SHADER, files.fragment, dialect);
  glLinkProgram(id_);
  GLint linked = GL_FALSE;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  Log log{};
  glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
  glDeleteProgram(id_);
  throw InputError("the OpenGL driver rejected the shader {shader}: {complaints}{log}",
                   files.fragment, complaints, log.data());
}

Program::~Program() {
  glDeleteProgram(id_);
}

void Program::use() const {
  glUseProgram(id_);
}

void Program::use(const Lens& lens) const {
  use();
  const Camera& camera = lens.camera;
  const Pose& pose = camera.pose();
  const Vec2 focus = rotated(pose.focus, pose.turn);
  const Vec2 size(lens.covers.w, lens.covers.h);
  const Vec2 flip(1, lens.top_row_first ? 1 : -1);
  const Vec2 origin =
      (2.0 * (camera.project(pose.focus) - lens.covers.at(0, 0)) / size - 1.0) * flip;
  const Units per_mm = camera.size_of(1, pose.focus);
  const Vec2 scale = 2 * per_mm / size * Vec2(1, -1) * flip;
  set("focus", {focus.x, focus.y});
  set("turn", {std::cos(pose.turn), std::sin(pose.turn)});
  set("pitch", {std::cos(pose.pitch), std::sin(pose.pitch)});
  set("nearness", {pose.nearness});
  set("lens", {origin.x, origin.y, scale.x, scale.y});
  set("pixel", {size.x / lens.pixels.width / per_mm});
}

void Program::set(const char* name, std::initializer_list<double> components) const {
  const std::vector<float> values(components.begin(), components.end());
  const GLint location = glGetUniformLocation(id_, name);
  if (values.size() == 1) glUniform1fv(location, 1, values.data());
  if (values.size() == 2) glUniform2fv(location, 1, values.data());
  if (values.size() == 3) glUniform3fv(location, 1, values.data());
  if (values.size() == 4) glUniform4fv(location, 1, values.data());
}

void Program::set_colour(const char* name, Colour colour) const {
  // Light adds up in squares of the screen's values.
  set(name, {square(colour.r), square(colour.g), square(colour.b)});
}

}  // namespace crokinole

#include "src/window/graphics/gl_graphics.hpp"

#include <utility>

#include "src/window/graphics/imgui_compat.hpp"
#include "src/window/graphics/lettering.hpp"
#include "src/window/graphics/opengl.hpp"

namespace crokinole {

namespace {

constexpr int kLetteringHeight = 72;
constexpr std::size_t kMostLetterings = 200;

/// Has OpenGL calls made in their turn among the canvas's shapes, within its present clip.
void draw_within_clip(const Canvas& canvas, std::function<void()> draw) {
  const Rect clip = canvas.visible();
  const glm::ivec2 corner = glm::round(clip.at(0, 1) * canvas.pixels_per_unit());
  const glm::ivec2 size =
      glm::abs(glm::ivec2(glm::round(clip.at(1, 0) * canvas.pixels_per_unit())) - corner);
  canvas.in_turn([corner, size, height = canvas.pixels().height, draw = std::move(draw)] {
    glScissor(corner.x, height - corner.y, size.x, size.y);
    draw();
  });
}

}  // namespace

GlGraphics::GlGraphics(Surface& surface) : surface_(surface) {
  constexpr int kIconPixels = 72;
  constexpr PixelSize kSize{kIconPixels * kPaintNames.size(), kIconPixels * kMaxSides};
  icons_.paint(kSize, [&] { pieces_.draw_icons(kSize); });
  icons_.make_mipmaps();
}

void GlGraphics::begin_frame() {
  clock_ = {};
  // Between frames, when none is in use.
  if (letterings_.size() > kMostLetterings) letterings_.clear();
  if (lettering_widths_.size() > 50 * kMostLetterings) lettering_widths_.clear();
  surface_.begin_frame();
}

void GlGraphics::drop_frame() {
  ImGui::EndFrame();
}

bool GlGraphics::show_frame() {
  if (!painting_) {
    drop_frame();
    return false;
  }
  surface_.show_frame();
  quality_.note(std::max(clock_.elapsed(), surface_.unseen_frame_time()), moved_,
                surface_.refresh_time());
  moved_before_ = std::exchange(moved_, false);
  return backdrop_painted_.lens.pixels != pixels_;
}

void GlGraphics::remake_fonts() {
  // From Dear ImGui 1.92 the back end follows the atlas by itself. Only the texture is remade: 1.86
  // draws nothing once all its device objects have been.
#if IMGUI_VERSION_NUM < 19200
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void GlGraphics::backdrop(const Canvas& canvas, const Camera& camera, Finish finish) {
  if (!painting_) return;
  moved_ = moved_ || camera != backdrop_painted_.lens.camera;
  // A cut to another camera is not a move.
  const double resolution = moved_ && moved_before_ ? quality_.moving_resolution() : 1;
  pixels_ = canvas.pixels();
  const glm::ivec2 pixels = glm::ceil(pixels_.as_vector() * resolution);
  const Painted wanted{{camera, canvas.bounds(), {pixels.x, pixels.y}}, finish};
  if (std::exchange(backdrop_painted_, wanted) != wanted)
    backdrop_.paint(wanted.lens.pixels, [&] { board_.draw(wanted.lens, finish); });
  backdrop_.copy_to_window(pixels_);
}

void GlGraphics::pieces(const Canvas& canvas, const Camera& camera, const DiscSprites& discs,
                        const Paints& paints) {
  draw_within_clip(canvas, [this, batch = PieceModel::batch(
                                      {camera, canvas.bounds(), canvas.pixels(), false}, discs,
                                      paints, quality_.reflections())] { pieces_.draw(batch); });
}

void GlGraphics::clear(const Canvas& canvas, Colour colour) {
  draw_within_clip(canvas, [colour] {
    glClearColor(static_cast<float>(colour.r), static_cast<float>(colour.g),
                 static_cast<float>(colour.b), 1);
    glClear(GL_COLOR_BUFFER_BIT);
  });
}

double GlGraphics::lettering_width(std::string_view text) {
  const auto [known, is_new] = lettering_widths_.try_emplace(std::string(text));
  if (is_new) known->second = system_lettering(known->first, kLetteringHeight).size.width;
  return known->second / kLetteringHeight;
}

TextureId GlGraphics::lettering(std::string_view text) {
  const auto [known, is_new] = letterings_.try_emplace(std::string(text));
  if (is_new) {
    const Lettering drawn = system_lettering(known->first, kLetteringHeight);
    known->second.load(drawn.size, drawn.bytes);
  }
  return known->second.texture();
}

TextureId GlGraphics::board_picture(Finish finish) {
  std::optional<Target>& picture = pictures_[index_of(finish)];
  if (!picture) {
    constexpr int kPixels = 1280;
    const Rect whole{0, 0, kPixels, kPixels};
    const Lens lens{Camera::close_up(whole, {}, 2 * kPictureReach), whole, {kPixels, kPixels}};
    picture.emplace().paint(lens.pixels, [&] { board_.draw(lens, finish); });
    picture->make_mipmaps();
  }
  return picture->texture();
}

}  // namespace crokinole

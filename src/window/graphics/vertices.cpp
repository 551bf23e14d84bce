#include "src/window/graphics/vertices.hpp"

#include <bit>

#include "src/window/graphics/opengl.hpp"

namespace crokinole {

Vertices::Vertices(Each each, std::size_t vectors_each) : vectors_each_(vectors_each) {
  glGenVertexArrays(1, &array_);
  glGenBuffers(1, &buffer_);
  glBindVertexArray(array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  for (GLuint attribute = 0; attribute < vectors_each; ++attribute) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE,
                          static_cast<GLsizei>(vectors_each * sizeof(glm::vec4)),
                          std::bit_cast<const void*>(attribute * sizeof(glm::vec4)));
    glVertexAttribDivisor(attribute, each == Each::square ? 1 : 0);
  }
}

Vertices::~Vertices() {
  glDeleteBuffers(1, &buffer_);
  glDeleteVertexArrays(1, &array_);
}

void Vertices::fill(std::span<const glm::vec4> vectors) const {
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vectors.size_bytes()), vectors.data(),
               GL_DYNAMIC_DRAW);
}

void Vertices::draw_strip(std::size_t first, std::size_t count) const {
  glBindVertexArray(array_);
  glDrawArrays(GL_TRIANGLE_STRIP, static_cast<GLint>(first), static_cast<GLsizei>(count));
}

void Vertices::draw_squares(std::span<const glm::vec4> vectors) const {
  fill(vectors);
  glBindVertexArray(array_);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4,
                        static_cast<GLsizei>(vectors.size() / vectors_each_));
}

}  // namespace crokinole

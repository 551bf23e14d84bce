// A square on the floor that holds a piece's shadow. The inputs are those of piece.vert, with the
// floor's height as the fourth number of the place.
layout(location = 0) in vec4 place;
layout(location = 3) in vec4 shape;
layout(location = 4) in vec4 paint;
out vec3 at;
// Where the shadows of its foot and of its top fall, and their heights.
out vec3 foot;
out vec3 top;
// The middle that it stands on, its radius, and its opacity.
out vec4 body;

void main() {
  vec3 lamp = lamp_from(place.xyz);
  vec2 slant = -lamp.xy / lamp.z;
  float half_height = shape.y + shape.z;
  float low = max(place.z - place.w - half_height, 0.0);
  // A peg's cap casts no shadow of its own, and a disc's round edge shortens its.
  float high = low + 2.0 * half_height + (shape.x < 6.0 ? 2.0 : -0.6 * shape.z);
  foot = vec3(place.xy + slant * low, low);
  top = vec3(place.xy + slant * high, high);
  body = vec4(place.xy, shape.x + shape.z, paint.a);

  vec2 reach = abs(top.xy - place.xy) / 2.0 + body.z + 3.5 + 0.2 * high;
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  at = vec3((top.xy + place.xy) / 2.0 + corner * reach, place.w);
  gl_Position = project(at);
}

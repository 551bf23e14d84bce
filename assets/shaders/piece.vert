// A square that faces the eye, and just holds a piece: a cylinder, grown by a rounding all over.
// The fourth number of the place is 1, or -1 for its reflection in the lacquer.
layout(location = 0) in vec4 place;
// With what its face shows: a side's mark, 4 for rubber or 5 for brass.
layout(location = 1) in vec4 axis_and_face;
// With 1 for a dark mark.
layout(location = 2) in vec4 north_and_ink;
// The cylinder's radius and half its height, and the rounding.
layout(location = 3) in vec4 shape;
layout(location = 4) in vec4 paint;
out vec3 at;
out vec4 centre;
out vec4 axis;
out vec4 north;
// The shape, with a pixel's width.
out vec4 size;
out vec4 tint;

void main() {
  vec4 mirror = vec4(1.0, 1.0, place.w, 1.0);
  centre = place * mirror;
  axis = axis_and_face * mirror;
  north = north_and_ink * mirror;
  size = vec4(shape.xyz, pixel * depth_of(centre.xyz));
  tint = paint;

  vec3 eye = towards_eye(centre.xyz);
  vec3 sideways = cross(axis.xyz, eye);
  vec3 across = normalize(sideways + vec3(0.0001, 0.0, 0.0));
  vec2 reach = vec2(shape.x, shape.x * abs(dot(axis.xyz, eye)) + shape.y * length(sideways));
  vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (1.03 * (reach + shape.z) + size.w);
  // A disc that lies flat hides the far half of its own reflection.
  if (place.w < 0.0 && place.z < shape.y + shape.z + 0.1 && shape.x > 6.0) corner.y = min(corner.y, shape.z);
  at = centre.xyz + across * corner.x + cross(eye, across) * corner.y;
  gl_Position = project(at);
}

// The lamp's shadow, softer the farther it falls, and the dark where a piece meets the wood.
in vec3 at;
in vec3 foot;
in vec3 top;
in vec4 body;
out vec4 colour;

void main() {
  vec3 way = top - foot;
  vec3 nearest = foot + way * clamp(dot(at.xy - foot.xy, way.xy) / dot(way.xy, way.xy), 0.0, 1.0);
  float blur = 1.0 + 0.22 * nearest.z;
  float shade = (1.0 - smoothstep(-blur, blur, distance(at.xy, nearest.xy) - body.z)) * 0.55 /
                (1.0 + 0.025 * nearest.z);
  float contact = 1.0 - smoothstep(-5.0, 4.5, distance(at.xy, body.xy) - body.z);
  contact *= contact * 0.8 / (1.0 + 0.6 * foot.z);

  vec3 eye = towards_eye(at);
  float out_by = length(at.xy);
  float floored = at.z < 0.0 ? step(out_by, kDitch) * (1.0 - under_surface(at, eye, pixel)) *
                                   (1.0 - behind_rail(at, eye, pixel))
                             : inside(max(out_by - kSurface, kHole - out_by), pixel);
  colour = vec4(0.10, 0.045, 0.02, (1.0 - (1.0 - shade) * (1.0 - contact)) * floored * body.w);
}

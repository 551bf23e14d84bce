// Shared by the fragment shaders. Row 0 of a target is its top, so y points down.
uniform vec2 target_size;
out vec4 colour;

// Towards the one light, in the upper left.
const vec2 kLight = vec2(-0.6, -0.8);

float hash(vec2 p) {
  vec3 q = fract(p.xyx * vec3(0.1031, 0.1137, 0.0973));
  q += dot(q, q.yzx + 19.19);
  return fract((q.x + q.y) * q.z);
}

float value_noise(vec2 p) {
  vec2 cell = floor(p);
  vec2 f = smoothstep(0.0, 1.0, p - cell);
  return mix(mix(hash(cell), hash(cell + vec2(1, 0)), f.x),
             mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), f.x), f.y);
}

// How much of a pixel lies inside an edge that is `beyond` away; `pixel` is its width.
float inside(float beyond, float pixel) { return clamp(0.5 - beyond / pixel, 0.0, 1.0); }

// The wood, made once. Red is how dark the playing surface's grain is, green its ripple, which
// catches the light, and blue the grain of the bent rail.
in vec2 place;
out vec4 colour;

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

void main() {
  vec2 p = (place * 2.0 - 1.0) * kSurface;
  float across = p.y + value_noise(p * vec2(0.0042, 0.010) + 3.0) * 42.0 +
                 value_noise(p * vec2(0.017, 0.03)) * 4.5;
  float growth = value_noise(vec2(p.x * 0.002, across * 0.04) + 9.0);
  float year = fract(across * 0.095 + growth * 2.3);
  float ring = year * year * year * (1.0 - smoothstep(0.86, 1.0, year));
  float fibre = value_noise(vec2(p.x * 0.035, across * 0.75));
  float pore = value_noise(vec2(p.x * 0.16, across * 1.5));
  float ripple = value_noise(vec2(p.x * 0.11 + across * 0.03, across * 0.016));
  colour = vec4(0.30 * growth + 0.50 * ring + 0.17 * fibre + 0.13 * pore, ripple,
                0.34 * growth + 0.62 * ring + 0.26 * fibre + 0.1 * pore, 1.0);
}

// The ground and the empty board. Lengths are in millimetres.
uniform vec2 centre;
uniform float pixel;
uniform vec3 lines;
uniform float line_width;
uniform float hole;
uniform float surface;
uniform float ditch;
uniform float rail;

vec3 ground(vec2 p) {
  float glow = length((gl_FragCoord.xy - centre) / max(target_size.x, target_size.y));
  vec3 c = mix(vec3(0.125, 0.165, 0.160), vec3(0.055, 0.078, 0.076), smoothstep(0.15, 0.72, glow));
  c *= 1.0 - 0.62 * smoothstep(34.0, -12.0, length(p + kLight * 15.0) - rail);
  return c + (hash(gl_FragCoord.xy) - 0.5) / 160.0;
}

vec3 maple(vec2 p) {
  float wander = value_noise(p * vec2(0.0045, 0.011) + 3.0) * 30.0 + value_noise(p * vec2(0.016, 0.03)) * 5.0;
  float across = p.y + wander;
  float growth = value_noise(vec2(p.x * 0.002, across * 0.045) + 9.0);
  float ring = pow(fract(across * 0.085 + growth * 2.2), 3.0) * smoothstep(1.0, 0.88, fract(across * 0.085 + growth * 2.2));
  float fibre = value_noise(vec2(p.x * 0.03, across * 0.9)) + 0.6 * value_noise(vec2(p.x * 0.11, across * 1.9));
  float curl = value_noise(vec2(p.x * 0.085 + across * 0.02, across * 0.012));
  vec3 c = mix(vec3(0.945, 0.820, 0.620), vec3(0.885, 0.725, 0.500), growth * 0.85);
  c = mix(c, vec3(0.76, 0.57, 0.35), ring * 0.26);
  return c * (0.955 + 0.042 * fibre + 0.028 * curl);
}

// Bent round the board, so the grain follows the circle.
vec3 walnut(vec2 p, float r) {
  vec2 around = p / r;
  float across = r + value_noise(around * 3.0 + 7.0) * 7.0;
  float grain = 0.6 * value_noise(around * 4.0 + across * 0.55) + 0.4 * value_noise(around * 14.0 + across * 1.5);
  return mix(vec3(0.275, 0.150, 0.085), vec3(0.490, 0.290, 0.160), grain);
}

vec3 playing_surface(vec2 p, float r, float facing) {
  vec3 c = maple(p);
  vec3 off_line = abs(vec3(r) - lines);
  float drawn = min(off_line.x, min(off_line.y, off_line.z)) - max(line_width, pixel) * 0.5;
  c = mix(c, vec3(0.215, 0.125, 0.070), 0.94 * inside(drawn, pixel));

  // The lacquer: a broad fall of light, and one soft reflection of the lamp.
  c *= 0.955 + 0.085 * dot(p, kLight) / surface - 0.055 * r * r / (surface * surface);
  vec2 lamp = (p - kLight * 150.0) / 170.0;
  c += vec3(0.055, 0.055, 0.060) * exp(-dot(lamp, lamp));
  c *= 1.0 + 0.30 * facing * smoothstep(surface - 3.2, surface, r) - 0.10 * smoothstep(surface - 1.5, surface, r);
  c *= 1.0 - (0.10 + 0.22 * facing) * smoothstep(hole + 1.8, hole, r);

  // In the hole, the wall nearest the light shades the floor, and the far wall is lit.
  vec3 pit = maple(p + 40.0) * vec3(0.60, 0.52, 0.44);
  pit *= 0.26 + 0.74 * smoothstep(hole + 1.5, hole - 5.0, length(p + kLight * 6.0));
  pit = mix(pit, vec3(0.50, 0.35, 0.20) * (0.62 - 0.45 * facing), smoothstep(hole - 2.4, hole - 1.2, r));
  return mix(c, pit, inside(r - hole, pixel));
}

vec3 ditch_floor(vec2 p, float r) {
  vec3 c = mix(vec3(0.185, 0.122, 0.092), vec3(0.255, 0.175, 0.130), value_noise(p * vec2(0.35, 0.012)) * 0.7 + value_noise(p * vec2(1.1, 0.04)) * 0.3);
  c *= 0.42 + 0.58 * smoothstep(-7.0, 9.0, length(p + kLight * 10.0) - surface);
  c *= 0.42 + 0.58 * smoothstep(8.0, -12.0, length(p + kLight * 15.0) - ditch);
  return c * (0.62 + 0.38 * smoothstep(0.0, 9.0, min(r - surface, ditch - r)));
}

vec3 rail_top(vec2 p, float r, float facing) {
  float slope = (r - ditch) / (rail - ditch) * 2.0 - 1.0;
  slope = slope * abs(slope) * 0.92;
  vec3 normal = vec3(p / r * slope, sqrt(max(0.0, 1.0 - slope * slope)));
  float lit = dot(normal, normalize(vec3(kLight, 1.15)));
  float shine = pow(max(0.0, dot(normal, normalize(vec3(kLight, 2.8)))), 42.0);
  return walnut(p, r) * (0.42 + 0.80 * max(lit, 0.0) + 0.08 * facing) + vec3(0.20, 0.16, 0.12) * shine;
}

void main() {
  vec2 p = (gl_FragCoord.xy - centre) * pixel;
  float r = max(length(p), 0.001);
  float facing = dot(p / r, kLight);
  vec3 c = ground(p);
  if (r < rail + pixel && r > ditch - pixel) c = mix(c, rail_top(p, r, facing), inside(r - rail, pixel));
  if (r < ditch + pixel && r > surface - pixel) c = mix(c, ditch_floor(p, r), inside(r - ditch, pixel));
  if (r < surface + pixel) c = mix(c, playing_surface(p, r, facing), inside(r - surface, pixel));
  colour = vec4(c, 1.0);
}

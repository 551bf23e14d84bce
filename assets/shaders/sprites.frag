// A row of square sprites: the four sides' discs, a peg, a shadow, and the discs' faces. Each has
// radius 1 in a square that reaches to `reach`. A face turns as its disc spins; the light does not.
uniform float reach;
uniform vec3 paints[4];

// The distance to each side's mark: a ring, a dot, a triangle and a cross.
float mark(int side, vec2 p) {
  if (side == 0) return abs(length(p) - 0.29) - 0.055;
  if (side == 1) return length(p) - 0.17;
  if (side == 2) return max(abs(p.x) * 0.866 - p.y * 0.5, p.y) - 0.17;
  vec2 a = abs(p);
  return max(min(a.x, a.y) - 0.06, max(a.x, a.y) - 0.32);
}

vec3 disc(int side, vec2 p, float pixel) {
  float r = max(length(p), 0.001);
  float facing = dot(p / r, kLight);
  vec3 c = paints[side] * (0.995 + 0.05 * dot(p, kLight));

  // A flat top with a shallow turned dish, and a rounded bevel.
  c *= 1.0 - 0.16 * facing * smoothstep(0.09, 0.0, abs(r - 0.62));
  float bevel = smoothstep(0.76, 1.0, r);
  c *= 1.0 + bevel * (0.36 * facing - 0.17);
  c += 0.24 * smoothstep(0.11, 0.0, abs(r - 0.86)) * pow(max(facing, 0.0), 3.0);
  c *= 1.0 - 0.35 * smoothstep(0.94, 1.0, r);
  return c;
}

// The mark, the grain, and a notch of ink that shows a round mark turning.
vec4 face(int side, vec2 p, float pixel) {
  vec3 ink = side == 2 ? vec3(0.24, 0.21, 0.19) : vec3(0.98, 0.94, 0.87);
  float notch = length(vec2(p.x, p.y - clamp(p.y, 0.56, 0.74))) - 0.06;
  float inked = max(0.86 * inside(mark(side, p), pixel), 0.7 * inside(notch, pixel));
  float grain = value_noise(vec2(p.x * 1.6 + p.y * 0.5, p.y * 15.0 - p.x * 4.0) + float(side) * 7.0);
  float cover = mix(0.16 * grain * inside(length(p) - 0.95, pixel), 1.0, inked);
  return vec4(mix(0.45 * paints[side], ink, inked / max(cover, 0.001)), cover);
}

vec3 peg(vec2 p, float pixel) {
  vec2 cap = p / 0.68;
  vec3 normal = vec3(cap, sqrt(max(0.0, 1.0 - dot(cap, cap))));
  vec3 brass = vec3(0.86, 0.66, 0.27) * (0.45 + 0.68 * max(0.0, dot(normal, normalize(vec3(kLight, 1.0)))));
  brass += 0.6 * pow(max(0.0, dot(normal, normalize(vec3(kLight, 2.2)))), 22.0);
  return mix(vec3(0.13, 0.10, 0.085) * (1.0 + 0.6 * dot(p, kLight)), brass, inside(length(p) - 0.68, pixel));
}

void main() {
  int index = int(gl_FragCoord.x / target_size.y);
  vec2 p = (fract(gl_FragCoord.xy / target_size.y) * 2.0 - 1.0) * reach;
  float pixel = 2.0 * reach / target_size.y;
  if (index == 5) {
    colour = vec4(0.06, 0.03, 0.01, smoothstep(1.1, 0.55, length(p)));
  } else if (index > 5) {
    colour = face(index - 6, p, pixel);
  } else {
    colour = vec4(index == 4 ? peg(p, pixel) : disc(index, p, pixel), inside(length(p) - 1.0, pixel));
  }
}

// The playing surface: wood, lines and lacquer, with the hole cut out.
uniform sampler2D grain;
uniform vec3 pale;
uniform vec3 dark;
uniform vec3 ink;
in vec3 at;
out vec4 colour;

// How much of a pixel a line covers, whose middle is `off` away. A far one grows faint, not broken.
float line(float off, float width) {
  return clamp((0.5 * kLineWidth - abs(off)) / width + 0.5, 0.0, min(1.0, kLineWidth / width));
}

float pixel_width(float value) { return 1.15 * length(vec2(dFdx(value), dFdy(value))) + 0.0001; }

void main() {
  vec2 p = unturned(at.xy);
  float out_by = max(length(p), 0.001);
  float width = pixel_width(out_by);
  vec2 wood = texture(grain, p / (2.0 * kSurface) + 0.5, -0.8).rg;
  vec3 c = mix(pale, dark, wood.r);

  float circle = min(abs(out_by - kFifteen), min(abs(out_by - kTen), abs(out_by - kOuter)));
  float diagonal = (abs(p.x) - abs(p.y)) * 0.7071;
  float drawn = max(line(circle, width),
                    line(diagonal, pixel_width(diagonal)) * step(kTen, out_by) * step(out_by, kOuter));
  c = mix(c, ink, 0.96 * drawn * (2.0 - drawn));

  // Both edges are eased over.
  float eased = smoothstep(kSurface - 3.0, kSurface + 0.5, out_by) -
                (1.0 - smoothstep(kHole - 0.3, kHole + 1.6, out_by));
  vec3 n = normalize(vec3(at.xy * (1.1 * eased / out_by), 1.0));
  vec3 eye = towards_eye(at);
  vec3 lamp = lamp_from(at);
  vec3 r = reflect(-eye, n);
  float sheen = smoothstep(0.70, 1.0, dot(r, kWindow));
  c *= (kLampLight * max(dot(n, lamp), 0.0) + kRoomLight) * (1.0 + (wood.g - 0.5) * (0.05 + 0.12 * sheen));
  c += fresnel(dot(n, eye)) * vec3(1.5, 1.55, 1.7) * sheen * sheen * sheen * (1.25 - 0.7 * wood.r);
  colour = vec4(developed(c), 1.0) * inside(max(out_by - kSurface, kHole - out_by), width);
}

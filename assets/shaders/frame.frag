// The rail, the ditch, the hole and the surface's edge.
uniform sampler2D grain;
uniform vec3 pale;
uniform vec3 dark;
uniform float gloss;
// The height of what the part stands on.
uniform float foot;
in vec3 at;
in vec3 normal;
in vec2 bent;
out vec4 colour;

void main() {
  vec3 n = normalize(normal);
  vec3 eye = towards_eye(at);
  vec3 lamp = lamp_from(at);
  float out_by = length(at.xy);
  float facing = dot(n, eye);

  float lit = out_by > kDitch + 0.2 ? 1.0 : past_walls(at + n * 1.5, lamp);
  // Corners get less of the room's light.
  float corner = n.z > 0.999 && at.z < 0.0
                     ? min(kDitch - out_by, max(out_by - kSurface, kHole - out_by))
                     : at.z - foot;
  float open = 0.3 + 0.7 * smoothstep(-3.0, 15.0, corner);
  vec3 light = kLampLight * max(dot(n, lamp), 0.0) * lit + kRoomLight * open * (0.85 + 0.15 * n.z);
  vec3 c = mix(pale, dark, texture(grain, bent, -1.0).b) * light;
  c += gloss * fresnel(facing) * open * mirrored(reflect(-eye, n), lamp) * (0.3 + 0.7 * lit);

  // It fades over the last pixel at its foot, and where it curves out of sight.
  float cover = clamp((at.z - foot) / max(fwidth(at.z), 0.001), 0.0, 1.0) *
                clamp(facing / max(1.6 * fwidth(facing), 0.001), 0.0, 1.0);
  colour = vec4(developed(c), 1.0) * cover;
}

// The cloth under the board, in a pool of lamplight.
uniform vec3 cloth;
in vec3 at;
out vec4 colour;

const vec3 kDarkness = vec3(8.0, 12.0, 12.0) / 255.0;

void main() {
  vec2 from_pool = (at.xy - vec2(-70.0, 20.0)) / 640.0;
  float pool = 1.0 / (1.0 + dot(from_pool, from_pool) * dot(from_pool, from_pool));
  float lit = smoothstep(-22.0, 34.0, length(at.xy + kLamp.xy / kLamp.z * 46.0) - kBoard);
  float open = smoothstep(-14.0, 30.0, length(at.xy) - kBoard);
  vec3 c = sqrt(cloth * (0.3 + 0.7 * lit) * (0.25 + 0.75 * open));
  // A little noise breaks up the bands of so slow a gradient, and reads as nap.
  float nap = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  colour = vec4(mix(kDarkness, c, pool) + (nap - 0.5) * (0.004 + 0.008 * pool), 1.0);
}

// Shared by every shader. Lengths are in millimetres. Places are in the viewer's frame: the hole is
// the origin, x is to the right, y is away and z is up. The lamp is fixed in that frame, so every
// seat has the same light.
uniform vec2 focus;
// Each as its cosine and sine.
uniform vec2 turn;
uniform vec2 pitch;
uniform float nearness;
// The focus in clip space, and the scale there.
uniform vec4 lens;
// A pixel's width at the focus.
uniform float pixel;

const vec3 kLamp = vec3(-430.0, 260.0, 760.0);
const vec3 kWindow = vec3(-0.30, 0.76, 0.577);
const vec3 kLampLight = vec3(0.78, 0.75, 0.66);
const vec3 kRoomLight = vec3(0.29, 0.29, 0.31);

float depth_of(vec3 p) { return 1.0 + nearness * ((p.y - focus.y) * pitch.x - p.z * pitch.y); }

vec4 project(vec3 p) {
  float depth = depth_of(p);
  vec2 seen = vec2(p.x - focus.x, (p.y - focus.y) * pitch.y + p.z * pitch.x);
  return vec4(lens.xy * depth + lens.zw * seen, depth - 0.1, depth);
}

vec3 towards_eye(vec3 p) {
  return normalize(vec3(0.0, -pitch.x, pitch.y) - nearness * (p - vec3(focus, 0.0)));
}

// The same place on the board itself.
vec2 unturned(vec2 p) { return vec2(p.x * turn.x + p.y * turn.y, p.y * turn.x - p.x * turn.y); }

// Towards the lamp; its length is the lamp's strength, which is about 1 at the hole.
vec3 lamp_from(vec3 p) {
  vec3 way = kLamp - p;
  return way * (1000.0 / dot(way, way));
}

// How much of a pixel lies inside an edge that is `beyond` away; `width` is the pixel's.
float inside(float beyond, float width) { return clamp(0.5 - beyond / width, 0.0, 1.0); }

// What a glossy surface mirrors in the direction `r`: the lamp's shade, a window, and a pale wall
// behind the player.
vec3 mirrored(vec3 r, vec3 lamp) {
  return vec3(9.0, 8.4, 7.2) * smoothstep(0.90, 0.995, dot(r, normalize(lamp))) +
         vec3(1.5, 1.65, 1.9) * smoothstep(0.84, 1.0, dot(r, kWindow)) +
         vec3(2.6, 2.5, 2.4) * smoothstep(0.72, 0.98, dot(r, vec3(0.36, -0.60, 0.714)));
}

// The share of light that lacquer reflects.
float fresnel(float facing) {
  float grazing = 1.0 - clamp(facing, 0.0, 1.0);
  return 0.04 + 0.6 * grazing * grazing * grazing * grazing;
}

// From light to the screen's values. The brightest are rolled off, so that they keep their hue.
vec3 developed(vec3 light) {
  float brightest = max(light.r, max(light.g, light.b));
  return sqrt(light / (1.0 + 0.55 * max(brightest - 0.8, 0.0)));
}

// How much of the playing surface lies between the eye and a point below it.
float under_surface(vec3 p, vec3 eye, float width) {
  float out_by = length(p.xy - eye.xy * (p.z / eye.z));
  return inside(max(kHole - out_by, out_by - kSurface), width / eye.z) * inside(p.z, width);
}

// The same for the near rail, and a point within it.
float behind_rail(vec3 p, vec3 eye, float width) {
  const float kRound = (kBoard - kDitch) / 2.0;
  vec2 passing = p.xy + eye.xy * ((kRailHeight - kRound - p.z) / eye.z);
  float out_by = length(passing);
  float slope = dot(eye.xy, passing) / (eye.z * max(out_by, 1.0));
  float beyond = kDitch + kRound - kRound * sqrt(1.0 + slope * slope) - out_by;
  return inside(beyond, width / eye.z) * step(0.0, slope) * step(dot(p.xy, p.xy), kDitch * kDitch);
}

// How much of the lamp reaches a point in the ditch or the hole, past the walls round it.
float past_walls(vec3 p, vec3 lamp) {
  vec2 slant = lamp.xy / lamp.z;
  float at_surface = length(p.xy - slant * p.z);
  float at_rail = length(p.xy + slant * (kRailHeight - 3.0 - p.z));
  float blur = 0.6 - 0.3 * min(p.z, 0.0);
  float covered = smoothstep(-blur, blur, min(at_surface - kHole, kSurface - at_surface));
  return (1.0 - covered * step(p.z, 0.0)) * (1.0 - smoothstep(-7.0, 9.0, at_rail - kDitch - 3.0));
}

// Traces the eye's ray to a rounded cylinder, and shades it as painted wood, rubber or brass.
in vec3 at;
in vec4 centre;
in vec4 axis;
in vec4 north;
in vec4 size;
in vec4 tint;
out vec4 colour;

// To a point from the nearest one of an ellipse, or nothing if it is inside.
vec2 off_ellipse(vec2 p, vec2 radii) {
  vec2 way = normalize(p / radii + 0.001);
  vec2 spread = (radii.x * radii.x - radii.y * radii.y) * vec2(1.0, -1.0) / radii;
  for (int i = 0; i < 2; ++i) {
    vec2 hub = spread * way * way * way;
    way = normalize(clamp((normalize(p - hub) * distance(radii * way, hub) + hub) / radii, 0.001, 1.0));
  }
  return dot(p / radii, p / radii) > 1.0 ? p - radii * way : vec2(0.0);
}

// The same in space, from the cylinder.
vec3 off_core(vec3 p) {
  float up = dot(p, axis.xyz);
  vec3 outwards = p - up * axis.xyz;
  return outwards * max(0.0, 1.0 - size.x * inversesqrt(dot(outwards, outwards) + 0.0001)) +
         axis.xyz * (up - clamp(up, -size.y, size.y));
}

// The distance to each side's mark: a ring, a dot, a triangle and a cross. A notch of ink shows a
// round mark turning.
float mark(vec2 p) {
  vec2 a = abs(p);
  float shape = axis.w < 0.5   ? abs(length(p) - 0.29) - 0.06
                : axis.w < 1.5 ? length(p) - 0.19
                : axis.w < 2.5 ? max(a.x * 0.866 + p.y * 0.5, -p.y) - 0.17
                               : max(min(a.x, a.y) - 0.06, max(a.x, a.y) - 0.32);
  return min(shape, length(vec2(p.x, p.y + clamp(-p.y, 0.54, 0.68))) - 0.045);
}

void main() {
  // Seen along the ray, the cylinder is an ellipse drawn out along its axis. That gives the outline.
  vec3 eye = towards_eye(at);
  vec3 sideways = cross(axis.xyz, eye);
  vec3 across = normalize(sideways + vec3(0.0001, 0.0, 0.0));
  vec3 upwards = cross(eye, across);
  vec3 p = at - centre.xyz;
  vec2 seen = vec2(dot(p, across), dot(p, upwards));
  vec2 off = off_ellipse(max(abs(seen) - vec2(0.0, size.y * length(sideways)), 0.0),
                         size.x * vec2(1.0, max(abs(dot(axis.xyz, eye)), 0.02)));
  float beyond = length(off) - size.z;
  float cover = inside(beyond, size.w);

  // A ray that would only graze it is moved in, so that Newton's method always finds a hit.
  seen -= sign(seen) * off * (max(beyond + 0.12, 0.0) / max(length(off), 0.001));
  p = across * seen.x + upwards * seen.y + eye * (length(size.xy) + size.z);
  vec3 n;
  for (int i = 0; i < 4; ++i) {
    n = off_core(p);
    float gap = length(n);
    n /= max(gap, 0.001);
    p -= eye * ((gap - size.z) / max(dot(n, eye), 0.2));
  }

  vec3 here = centre.xyz + p;
  float hidden = under_surface(here, eye, size.w);
  cover *= centre.w > 0.0 ? (1.0 - hidden) * (1.0 - behind_rail(here, eye, size.w))
                          : hidden * (1.5 * fresnel(eye.z) + 0.13) / (1.0 + 0.012 * here.z * here.z);

  vec3 base = tint.rgb;
  // A peg of a few pixels would vanish into the wood, so there its brass is dulled.
  if (axis.w > 4.5) base /= 1.0 + 0.4 * max(size.w * size.w - 0.6, 0.0);
  float gloss = abs(axis.w - 4.0) < 0.5 ? 0.35 : 1.0;
  if (axis.w < 3.5) {
    vec2 face = vec2(dot(p, cross(north.xyz, axis.xyz)), dot(p, north.xyz)) / (size.x + size.z);
    float width = size.w / (size.x + size.z) / max(abs(dot(axis.xyz, eye)), 0.4);
    float streak = abs(fract(face.y * 2.6 + face.x * face.x * 0.5 + face.x * 0.4) - 0.5);
    base *= 0.90 + 0.3 * streak;
    base = mix(base, north.w > 0.5 ? vec3(0.05, 0.04, 0.035) : vec3(0.92, 0.86, 0.74),
               0.9 * inside(mark(face), width));
    // The face is turned slightly hollow.
    float dish = 1.0 - smoothstep(0.62, 0.76, length(face));
    n = normalize(n - (p - axis.xyz * dot(p, axis.xyz)) * (0.012 * dish));
    gloss -= 0.6 * dish;
  }

  // A reflection is lit as the piece itself is.
  vec3 mirror = vec3(1.0, 1.0, centre.w);
  here *= mirror;
  n *= mirror;
  eye *= mirror;
  vec3 lamp = lamp_from(here);
  float lit = here.z < 8.0 ? 0.25 + 0.75 * past_walls(here, lamp) : 1.0;
  // The wood throws warm light up on whatever stands on it.
  vec3 bounce = vec3(0.30, 0.21, 0.11) * (1.0 - abs(n.z)) * step(0.0, here.z);
  vec3 light = kLampLight * max(dot(n, lamp), 0.0) * lit + kRoomLight * (0.62 + 0.38 * n.z) + bounce;
  vec3 shine = mirrored(reflect(-eye, n), lamp) * lit;
  vec3 c = axis.w > 4.5 ? base * (0.8 * light + 0.2 * shine) + 0.012 * shine * shine
                        : base * light + 0.75 * gloss * fresnel(dot(n, eye)) * shine;
  colour = vec4(developed(c), cover * tint.a);
}

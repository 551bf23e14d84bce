// A part of the board. Each is round, so only its grain has to turn.
// The fourth number of the place is how far it is along the part's cross-section.
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 facing;
out vec3 at;
out vec3 normal;
// Where in the grain a bent plank is.
out vec2 bent;

void main() {
  at = place.xyz;
  normal = facing.xyz;
  vec2 around = unturned(at.xy) / kBoard;
  bent = vec2(0.5 + 0.48 * around.x, 0.22 + 0.05 * around.y + place.w * 0.0062);
  gl_Position = project(at);
}

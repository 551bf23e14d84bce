#include "src/ui/cards/portraits.hpp"

#include <algorithm>

namespace crokinole {

Patch oval(Vec2 centre, Vec2 radii, Rgb colour, Degrees tilt) {
  constexpr int kCorners = 24;
  Patch patch{.colour = colour};
  for (int corner = 0; corner < kCorners; ++corner)
    patch.corners.push_back(
        centre + rotated(radii * direction_at(2 * kPi * corner / kCorners), to_radians(tilt)));
  return patch;
}

Patch both(Patch patch) {
  patch.mirrored = true;
  return patch;
}

namespace {

constexpr Rgb kDark = 0x1d1712;

Patch wedge(Vec2 first, Vec2 second, Vec2 third, Rgb colour) {
  return {{first, second, third}, colour};
}

const std::vector<Portrait> kPortraits{
    {"chipmunk",
     0x7fa869,
     {39, 50},
     kDark,
     {both(oval({31, 31}, {8, 8}, 0xa9652f)), both(oval({31, 32}, {4, 4}, 0xe9b98a)),
      oval({50, 55}, {26, 25}, 0xc07c3d), oval({50, 42}, {3, 12}, 0x4b2c17),
      both(oval({42, 38}, {2, 7}, kFaceCream)), both(oval({36, 67}, {14, 11}, 0xf2d9b0)),
      oval({50, 61}, {3.6, 2.6}, kDark)}},
    {"hare",
     0x6f9bb5,
     {40, 57},
     kDark,
     {both(oval({39, 26}, {7, 20}, 0xd8cdbd, -9)), both(oval({39, 27}, {3.2, 15}, 0xdba59a, -9)),
      oval({50, 62}, {23, 22}, 0xe6ddcf), both(oval({44, 72}, {7, 7}, kFaceCream)),
      wedge({46, 65}, {54, 65}, {50, 70}, 0xb96a62)}},
    {"goose",
     0xd9b566,
     {49, 36},
     kFaceCream,
     {{{{30, 40}, {54, 46}, {58, 90}, {50, 99}, {38, 97}, {28, 92}}, kDark},
      wedge({62, 32}, {90, 46}, {62, 52}, 0x4a3f35),
      oval({48, 40}, {20, 17}, kDark),
      oval({40, 48}, {5.5, 11}, kFaceCream, -28)},
     true},
    {"beaver",
     0x5e9c94,
     {38, 48},
     kDark,
     {both(oval({28, 35}, {6, 6}, 0x5a371d)), oval({50, 54}, {28, 26}, 0x8d5a2f),
      both(oval({46.6, 75}, {3.2, 8}, kFaceCream)), both(oval({42, 65}, {10, 8}, 0xc4935c)),
      oval({50, 59}, {6, 4}, kDark)}},
    {"raccoon",
     0xc9825e,
     {38, 54},
     kFaceCream,
     {both(wedge({23, 46}, {26, 20}, {45, 33}, 0x59595c)),
      both(wedge({29, 37}, {30, 28}, {38, 34}, kFaceCream)), oval({50, 55}, {32, 24}, 0x8f9094),
      both(oval({37, 49}, {14, 10}, kFaceCream, -18)), both(oval({36, 55}, {14, 8.5}, kDark, -18)),
      oval({50, 68}, {11, 9}, kFaceCream), oval({50, 65}, {4.5, 3.2}, kDark)}},
    {"loon",
     0x86b3c9,
     {52, 36},
     0xe2503c,
     {{{{30, 40}, {56, 46}, {60, 90}, {50, 99}, {38, 97}, {27, 92}}, 0x15201f},
      wedge({63, 35}, {94, 45}, {63, 48}, 0x3d4a52),
      oval({48, 39}, {20, 17}, 0x15201f),
      oval({34, 70}, {1.3, 7}, kFaceCream),
      oval({39, 71}, {1.3, 7}, kFaceCream),
      oval({44, 71.5}, {1.3, 7}, kFaceCream),
      oval({49, 71}, {1.3, 7}, kFaceCream),
      oval({54, 70}, {1.3, 7}, kFaceCream)},
     true},
    {"otter",
     0x4f86a8,
     {38, 49},
     kDark,
     {both(oval({25, 43}, {5, 5}, 0x573823)), oval({50, 54}, {28, 24}, 0x8d6141),
      oval({50, 66}, {20, 12}, 0xe3ccaa), both(oval({28, 65}, {12, 0.8}, kFaceCream, 5)),
      both(oval({29, 72}, {11, 0.8}, kFaceCream, -14)), oval({50, 60}, {6, 4}, kDark)}},
    {"fox",
     0x3f6b5c,
     {39, 51},
     kDark,
     {both(wedge({23, 50}, {25, 18}, {47, 35}, 0xd8692b)),
      both(wedge({28, 37}, {28.5, 26}, {37, 34}, kDark)), oval({50, 51}, {29, 20}, 0xe5762f),
      both(wedge({16, 56}, {42, 60}, {50, 83}, kFaceCream)),
      wedge({38, 56}, {62, 56}, {50, 83}, 0xe5762f), oval({50, 79}, {4, 4}, kDark)}},
    {"moose",
     0xb5a36a,
     {42, 48},
     kDark,
     {both(oval({28, 30}, {16, 6}, kFaceCream, 25)),
      both(oval({18, 22}, {2.5, 7}, kFaceCream, -12)),
      both(oval({26, 20}, {2.5, 9}, kFaceCream, -5)), both(oval({34, 24}, {2.5, 9}, kFaceCream)),
      both(oval({29, 44}, {9, 4}, 0x4a2f1d, 20)), oval({50, 50}, {17, 19}, 0x7d5535),
      oval({50, 71}, {18, 15}, 0x97693f), both(oval({43, 73}, {2.5, 3.5}, kDark))}},
    {"owl",
     0x4b4f82,
     {38, 52},
     kDark,
     {both(wedge({24, 44}, {22, 21}, {45, 33}, 0x8a6a45)), oval({50, 56}, {29, 28}, 0x8a6a45),
      both(oval({38, 52}, {13, 13}, 0xead9b8)), both(oval({38, 52}, {8, 8}, 0xf0b030)),
      wedge({46, 58}, {54, 58}, {50, 71}, kDark)}},
    {"lynx",
     0x7d5a7a,
     {39, 51},
     kDark,
     {both(oval({27.5, 20}, {1.4, 7}, kDark, -6)),
      both(wedge({26, 48}, {28, 22}, {46, 35}, 0xc9ad85)),
      both(wedge({26, 54}, {19, 78}, {42, 72}, kFaceCream)), oval({50, 55}, {26, 23}, 0xc9ad85),
      both(oval({39, 51}, {6.5, 4.5}, 0xd9c23e, 15)), both(oval({44.5, 68}, {7, 7}, kFaceCream)),
      wedge({46, 60}, {54, 60}, {50, 66}, 0x8a4a40)}},
    {"ghost",
     0x4a4a78,
     {41, 44},
     kDark,
     {oval({50, 44}, {25, 25}, 0xeef0f8),
      {{{25, 44}, {75, 44}, {75, 72}, {25, 72}}, 0xeef0f8},
      both(oval({33.3, 72}, {8.3, 9}, 0xeef0f8)),
      oval({50, 72}, {8.3, 9}, 0xeef0f8),
      oval({50, 58}, {3.5, 4.5}, kDark)}},
    {"bear",
     0xb24c3c,
     {39, 49},
     0xe3ccaa,
     {both(oval({29, 31}, {10, 10}, 0x2f231b)), both(oval({29, 32}, {5, 5}, 0x6b4d36)),
      oval({50, 55}, {29, 27}, 0x3a2b20), oval({50, 67}, {13, 11}, 0xb88d5e),
      oval({50, 63}, {6, 4}, kDark)}}};

}  // namespace

const Portrait* portrait_of(std::string_view name) {
  const auto found = std::ranges::find(kPortraits, name, &Portrait::name);
  return found != kPortraits.end() ? &*found : nullptr;
}

}  // namespace crokinole

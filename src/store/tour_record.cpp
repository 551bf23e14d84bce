#include "src/store/tour_record.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "game/value_reader.hpp"
#include "src/store/editable_file.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

constexpr std::array<std::string_view, kStarsEach> kStarNames{"win", "first-task", "second-task"};

/// The one ladder that release 1 had was climbed with dice.
std::string ladder_key(Footing footing) {
  return footing == Footing::dice ? "ladder"
                                  : fmt::format("ladder_{}", kFootingNames[index_of(footing)]);
}

}  // namespace

std::size_t TourRecord::next_rival() const {
  std::size_t rival = 0;
  while (rival < kRivalCount && has_beaten(rival)) ++rival;
  return rival;
}

const Rival& TourRecord::rival_to_play() const {
  return rivals()[std::min(next_rival(), kRivalCount - 1)];
}

std::size_t TourRecord::count(std::size_t first, std::size_t rivals) const {
  std::size_t earned = 0;
  for (const Stars& three : std::span(stars).subspan(first, rivals)) {
    for (const std::optional<Footing>& star : three) earned += std::size_t{star.has_value()};
  }
  return earned;
}

void TourRecord::award(std::size_t rival, std::size_t star, Footing footing) {
  std::optional<Footing>& best = stars[rival][star];
  best = std::min(best.value_or(footing), footing);
}

void TourRecord::award_level(std::size_t level, Footing footing) {
  constexpr std::array<std::size_t, kLevels> kRivalsBelow{3, 5, 8, 10, 11};
  for (std::size_t rival = 0; rival < kRivalsBelow.at(level); ++rival)
    award(rival, kWinStar, footing);
}

void TourRecord::merge(const TourRecord& other) {
  for (std::size_t rival = 0; rival < kRivalCount; ++rival) {
    for (std::size_t star = 0; star < kStarsEach; ++star) {
      if (const std::optional<Footing> footing = other.stars[rival][star])
        award(rival, star, *footing);
    }
  }
}

TourRecord read_tour(LenientReader& file) {
  TourRecord record;
  for (const Footing footing : kFootings)
    file.member(ladder_key(footing), [&](const Field& field) {
      if (const std::size_t beaten = field.index(kLevels + 1); beaten > 0)
        record.award_level(beaten - 1, footing);
    });
  file.items("stars", [&](const Field& item) {
    const Rival* rival = find_rival(canonical_name(item.at("rival").text()));
    if (rival == nullptr) item.at("rival").fail("is not the name of a rival");
    const auto star = item.at("for").choice<std::size_t>(kStarNames, msgid("star"));
    record.award(rival->place(), star, read_footing(item.at("footing")));
  });
  return record;
}

void write_tour(const TourRecord& record, Json& file) {
  Json& list = file["stars"] = Json::array();
  for (std::size_t rival = 0; rival < kRivalCount; ++rival) {
    for (std::size_t star = 0; star < kStarsEach; ++star) {
      if (const std::optional<Footing> footing = record.stars[rival][star])
        list.push_back({{"rival", rivals()[rival].name},
                        {"for", kStarNames[star]},
                        {"footing", kFootingNames[index_of(*footing)]}});
    }
  }
}

}  // namespace crokinole

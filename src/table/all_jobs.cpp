#include "src/table/all_jobs.hpp"

#include "src/bots/think_request.hpp"
#include "src/coach/coach_requests.hpp"
#include "src/table/game_summary.hpp"
#include "src/table/studier.hpp"
#include "src/table/tournament_games.hpp"

namespace crokinole {

JobKinds all_job_kinds() {
  static constexpr std::array kKinds{job_kind<ThinkRequest>(),      job_kind<AdviceRequest>(),
                                     job_kind<DrillRequest>(),      job_kind<ReviewRequest>(),
                                     job_kind<RateCurveRequest>(),  job_kind<AimMapRequest>(),
                                     job_kind<QuickMatchRequest>(), job_kind<SummaryRequest>(),
                                     job_kind<StudyRequest>(),      job_kind<BotGameRequest>()};
  return kKinds;
}

}  // namespace crokinole

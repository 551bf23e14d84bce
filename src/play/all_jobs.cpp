#include "src/play/all_jobs.hpp"

#include "src/career/game_summary.hpp"
#include "src/career/practice/notebook_updater.hpp"
#include "src/career/tournament/fixture_games.hpp"
#include "src/coach/coach_requests.hpp"
#include "src/coach/daily_five.hpp"
#include "src/coach/ghost_fitting.hpp"
#include "src/room/think_request.hpp"

namespace crokinole {

JobKinds all_job_kinds() {
  static constexpr std::array kKinds{
      job_kind<ThinkRequest>(),      job_kind<AdviceRequest>(),      job_kind<DrillRequest>(),
      job_kind<ReviewRequest>(),     job_kind<RateCurveRequest>(),   job_kind<AimMapRequest>(),
      job_kind<QuickMatchRequest>(), job_kind<SummaryRequest>(),     job_kind<StudyRequest>(),
      job_kind<BotGameRequest>(),    job_kind<DailyReportRequest>(), job_kind<GhostRequest>()};
  return kKinds;
}

}  // namespace crokinole

#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/cli/progress.hpp"
#include "engine/play/play.hpp"
#include "engine/report/seen_report.hpp"

#include <fmt/format.h>

namespace rollscope::cli {
namespace {

Checked<SeenRequest> seen_request_from(const Arguments& arguments) {
    const auto scenario = scenario_from(arguments);
    if (!scenario) return std::unexpected{scenario.error()};
    const Header& header = scenario->matchup->header();
    const auto attacker = fighter_from(arguments, header, "--fighter");
    if (!attacker) return std::unexpected{attacker.error()};
    const auto target = arguments.has("--target") ? fighter_from(arguments, header, "--target")
                                                  : usual_target(header, *attacker);
    if (!target) return std::unexpected{target.error()};
    const auto skill =
        skill_to_check(*scenario, *attacker, as_typed("SKILL", arguments.text("SKILL")));
    if (!skill) return std::unexpected{skill.error()};
    return read_seen_number(arguments.text("NUMBER"), Origin::named("NUMBER"))
        .transform([&](const SeenNumber& number) {
            return SeenRequest{*scenario, *attacker, skill->key, *target, number};
        });
}

Checked<Exit> run_seen(const Arguments& arguments) {
    const auto request = seen_request_from(arguments);
    if (!request) return std::unexpected{request.error()};
    const auto check = analyse_in_terminal(*request, arguments);
    if (!check) return std::unexpected{check.error()};

    const auto& nearest = check->nearest;
    const bool can_be_watched = nearest && nearest->event;
    if (arguments.has("--output") && can_be_watched) {
        const auto saved = play(request->scenario, nearest->seed, nearest->forces)
                               .and_then([&](const Timeline& fight) {
                                   return save_replay(fight, arguments.text("--output"));
                               });
        if (!saved) return std::unexpected{saved.error()};
    } else if (arguments.has("--output")) {
        log::warn("no replay was saved, since no fight of this scenario has that hit by itself");
    }
    const Trust trust = trust_in(request->scenario);
    if (arguments.has("--json")) {
        print_json(with_trust(report_of(*check), trust, check->unfinished));
    } else {
        print(seen_text(*check));
        if (can_be_watched)
            print(fmt::format("The nearest is event {} of the replay that -o {}.\n",
                              *nearest->event, arguments.has("--output") ? "saved" : "would save"));
        print_trust(with_unfinished(trust, check->unfinished), arguments);
    }
    return unless_interrupted(check->is_given() ? Exit::done : Exit::negative);
}

} // namespace

Subcommand seen_command() {
    return {.name = "seen",
            .summary = "Check a number that you saw in the game against the model",
            .options = {option::scenario(),
                        {.name = "SKILL",
                         .help = "One of the fighter's skills, weapons or passives, by key or name",
                         .required = true},
                        {.name = "NUMBER",
                         .help = "The damage or the heal, as the game showed it: 1250, 425K",
                         .required = true},
                        option::fighter(),
                        {.name = "--target",
                         .help = "Its position from 0, or its name; the default is the first enemy",
                         .value_name = "I"},
                        {.name = "--output",
                         .help = "Also save a fight that has the nearest hit",
                         .value_name = "F.replay",
                         .alias = "-o",
                         .writes = FileKind::replay},
                        option::threads(),
                        option::set(),
                        option::assumptions(),
                        option::json()},
            .examples = {"seen dq9-boss attack 20", "seen dq9-boss heal 38 --target Hero"},
            .run = run_seen};
}

} // namespace rollscope::cli

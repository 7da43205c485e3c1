// Gravity as an ordered list of rules, of which the first that applies wins. The rules are a preset's data.
#include "moves/common/moves.hpp"
#include "moves/common/sm64_units.hpp"

namespace gambol {
namespace {

using namespace sm64;

constexpr std::size_t most_rules = 32;
constexpr double any_speed = measure::velocity.highest;

struct Rule {
    enum Hold : int { any, held, released };
    enum Weighs : int { nothing, the_pull, both };

    double above, below, keep, pull, terminal_speed, recovery;
    int button_is, power, weighs;
    Button button;
    bool unless_bounced;
    StateSet states;

    bool applies(const Actor& actor, double rise) const {
        if (states.listed && !actor.in_state(states)) return false;
        if (button_is != any && actor.held(button) != (button_is == held)) return false;
        if (power != 0 && !actor.has(static_cast<Powers>(1U << (power - 1)))) return false;
        if (unless_bounced && actor.bounced()) return false;
        return (rise > above || above == -any_speed) && (rise < below || below == any_speed);
    }

    double rise_after(const Limbs& body, double rise) const {
        const Actor& actor = body.actor;
        rise = rise * body.paced(keep) -
               pull * (weighs != nothing ? actor.weight : 1) * actor.gravity_scale * body.pace;
        const double fastest = -terminal_speed * (weighs == both ? actor.weight : 1) * actor.terminal_scale;
        if (terminal_speed == 0 || rise >= fastest) return rise;
        return recovery > 0 ? std::min(rise + recovery * body.pace, fastest) : fastest;
    }

    static void declare(Declaration<Rule>& rule) {
        declare_conditions(rule);
        declare_figures(rule,
                        {{&Rule::keep, "keep", measure::share, 1,
                          "The share of the vertical speed that is kept in a tick."},
                         {&Rule::pull, "pull", measure::gain, 0, "How hard the body is then pulled down."},
                         {&Rule::terminal_speed, "terminal_speed", measure::speed, 0,
                          "The fastest fall. 0 sets no limit."},
                         {&Rule::recovery, "recovery", measure::gain, 0,
                          "How hard a faster fall is braked, after the pull. 0 brakes it at once."}});
        rule.choice(&Rule::weighs, "weighs", {"nothing", "pull", "both"},
                    "What the state's own weight multiplies: the pull, or also the terminal speed.");
    }

    static void declare_conditions(Declaration<Rule>& rule) {
        rule.states(&Rule::states, "states", "It applies only in these states. With none, in any.");
        rule.button(&Rule::button, "button", "jump", "The button that button_is asks about.");
        rule.choice(&Rule::button_is, "button_is", {"any", "held", "released"},
                    "It applies only while the button is so.");
        std::vector<std::string> powers{"any"};
        powers.insert(powers.end(), power_names.begin(), power_names.end());
        rule.choice(&Rule::power, "power", std::move(powers), "It applies only with this power.");
        declare_figures(rule, {{&Rule::above, "above", measure::velocity, -any_speed,
                                "It applies only while the upward speed is above this."},
                               {&Rule::below, "below", measure::velocity, any_speed,
                                "It applies only while the upward speed is below this: 0 means falling."}});
        rule.flag(&Rule::unless_bounced, "unless_bounced", false,
                  "Whether a bounce off an enemy stops it applying, until the next state.");
    }
};

struct GravityRules {
    Parts<Rule, most_rules> rules;

    void apply(Actor& actor) const {
        Limbs body(actor);
        const double rise = body.rise();
        const Rule* rule =
            std::ranges::find_if(rules, [&](const Rule& each) { return each.applies(actor, rise); });
        if (rule == rules.end()) return actor.apply_air_gravity();
        body.set_rise(rule->rise_after(body, rise));
        actor.note_rule(static_cast<std::size_t>(rule - rules.begin()));
    }

    static void declare(Declaration<GravityRules>& module) {
        module.story("Super Mario 64, whose gravity is one chain of special cases. Here the chain is data.",
                     "On each tick in the air, the first rule in `order` that applies changes the vertical "
                     "speed, and no other does. A rule applies if all its conditions hold. It multiplies the "
                     "speed by `keep`, takes `pull` off, and brakes a fall that is past `terminal_speed`.\n\n"
                     "Where no rule applies, the air-movement module's own gravity acts, so a single rule "
                     "can be added to any preset. Bare numbers are in that game's units, whatever the "
                     "preset. `Explanation::gravity_rule` names the rule that acted.");
        module.parts(&GravityRules::rules, "order",
                     "The rules, of which the first that applies wins. With none, the air module pulls.");
        module.gravity_rules<&GravityRules::apply>();
    }
};

}  // namespace

Module gravity_rules_module() {
    return make_module<GravityRules>("gravity_rules",
                                     "Gravity as an ordered list of rules, which a preset writes.");
}

}  // namespace gambol

#include "model/moves.hpp"

#include <algorithm>
#include <array>

namespace gambol::playground {
namespace {

/// In the steps, `@name` is a button property of the module or of one that it needs, and a bar parts two
/// steps.
struct Recipe {
    std::string_view module, name, steps;
};

constexpr auto recipes = std::to_array<Recipe>({
    {"jump_chain", "triple jump", "run,|@button|three times"},
    {"double_jump", "double jump", "@button|in the air"},
    {"glide", "glide", "hold|@button|in the air"},
    {"backflip", "backflip", "hold|@crouch_button|@button"},
    {"long_jump", "long jump", "run,|@crouch_button|@button"},
    {"side_flip", "side flip", "run, turn back,|@button"},
    {"spin_jump", "spin jump", "circle,|@button"},
    {"wall_jump", "wall jump", "@button|at a wall"},
    {"crouch_slide", "slide", "run,|@button"},
    {"roll", "roll", "hold|@crouch_button|@button"},
    {"ground_pound", "ground pound", "@button|in the air"},
    {"ground_pound_jump", "pound jump", "pound, land,|@button"},
    {"dive", "dive", "@crouch_button|@button|in the air"},
    {"cap_throw", "throw the cap", "@button|(hold it out)"},
    {"cap_bounce", "cap bounce", "run or dive into it"},
    {"stomp", "stomp", "@button|(no enemy needed)"},
    {"ledge_grab", "ledge", "push up, or|@drop_button"},
    {"strafe_air", "gain speed", "strafe into a turn in the air"},
    {"swim", "swim", "@rise_button|up,|@dive_button|down"},
    {"sm64_triple_jump", "triple jump", "run,|@jump|three times"},
    {"sm64_backflip", "backflip", "hold|@crouch|@jump"},
    {"sm64_long_jump", "long jump", "run,|@crouch|@jump"},
    {"sm64_side_flip", "side flip", "run, turn back,|@jump"},
    {"sm64_wall_kick", "wall kick", "@jump|on hitting a wall"},
    {"sm64_punch", "punch, kick", "@action|three times"},
    {"sm64_dive", "dive", "run,|@action"},
    {"sm64_slide_kick", "slide kick", "run,|@crouch|@action"},
    {"sm64_ground_pound", "ground pound", "@crouch|in the air"},
    {"sm64_wings", "fly", "triple jump, with wings"},
    {"sm64_swim", "swim", "@jump|strokes"},
    {"sonic_jump", "jump", "@jump"},
    {"sonic_roll", "roll", "run, let go,|@down"},
    {"sonic_spindash", "spindash", "hold|@down|tap|@jump"},
    {"sonic_timed_spindash", "spindash", "hold|@down|@jump|wait"},
    {"sonic_peel_out", "peel-out", "hold|@up|@jump|wait"},
    {"sonic_drop_dash", "drop dash", "hold|@jump|again in the air"},
    {"sonic_shields", "shield", "@jump|again in the air"},
    {"scenes", "read, talk", "@action"},
    {"ladder", "ladder", "push; off with|@jump_button"},
});

std::optional<Button> bound_button(const Moveset& moveset, const Module& module, std::string_view property) {
    const Result<Button> button = moveset.button(moveset.button_for(module, property));
    return button ? std::optional(*button) : std::nullopt;
}

Move written_out(const Moveset& moveset, const Module& module, const Recipe& recipe) {
    Move move{std::string(recipe.name), {}};
    for (std::string_view rest = recipe.steps; !rest.empty();) {
        const std::string_view step = rest.substr(0, rest.find('|'));
        rest.remove_prefix(std::min(step.size() + 1, rest.size()));
        move.steps.push_back(step.starts_with('@')
                                 ? Move::Step{{}, bound_button(moveset, module, step.substr(1))}
                                 : Move::Step{std::string(step)});
    }
    return move;
}

/// The property that triggers one of its states. A state that is held, as a crouch is, has no trigger.
std::string_view trigger_of(const Module& module) {
    for (const auto& state : module->states) {
        if (!state.settings.trigger.empty()) return state.settings.trigger;
    }
    const auto is_button = [&](const auto& field) { return field.property.kind == PropertyKind::button; };
    return module->reacts_to == 0 && !module->states.empty() && std::ranges::any_of(module->fields, is_button)
               ? "button"
               : "";
}

}  // namespace

std::vector<Move> moves_of(const Moveset& moveset) {
    std::vector<Move> moves;
    const std::span<const Module> modules = moveset.modules();
    for (const Module& module : modules) {
        // These are so many that only those with recipes fit on the card.
        if (module->name.starts_with("sm64_")) continue;
        const std::string_view trigger = trigger_of(module);
        if (trigger.empty() || std::ranges::count(recipes, module->name, &Recipe::module) > 0) continue;
        if (const std::optional<Button> button = bound_button(moveset, module, trigger)) {
            moves.push_back({module->name, {{{}, button}}});
            std::ranges::replace(moves.back().name, '_', ' ');
        }
    }
    for (const Recipe& recipe : recipes) {
        const auto module = std::ranges::find(modules, recipe.module, &ModuleDefinition::name);
        if (module != modules.end()) moves.push_back(written_out(moveset, *module, recipe));
    }
    return moves;
}

}  // namespace gambol::playground

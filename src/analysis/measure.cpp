// Which states are moves, how each is started, and the figures of its best takes.
#include <algorithm>
#include <array>

#include "gambol/wording.hpp"
#include "measure_takes.hpp"

namespace gambol {
namespace {

using namespace measuring;

/// In seconds. A demonstration that opens with the stick alone for this long starts from a run. Less is a
/// gesture, such as a circle.
constexpr double shortest_run_up = 0.15;
/// In metres: see StateSettings::demonstration_wall.
constexpr double wall_distance = 3;
/// In seconds: a press that is made up here, where no demonstration gives one.
constexpr double press_time = 0.25;
/// In metres. Heights that are nearer are the same. A move that gains less is followed to the ground.
constexpr double least_rise = 1e-3;

constexpr std::array starts{MoveStart::standing, MoveStart::running, MoveStart::demonstrated};

struct Move {
    std::string name;
    const StateSettings* state = nullptr;
    std::vector<Routine> routines;  ///< The first that reaches the state counts.

    std::vector<std::string_view> others{};  ///< The states of the other moves.

    bool flies() const { return (state->traits & airborne) != 0; }
    /// Whether it should have a row, unlike a state that is measured only in case it travels.
    bool is_promised() const { return !state->demonstration.empty() && (flies() || !state->trigger.empty()); }
    bool needs_wall() const { return state->demonstration_wall > 0; }
};

/// Turned so that its first push of the stick is ahead.
Routine routine_of(const std::vector<Input>& inputs) {
    const auto pushed = std::ranges::find_if(inputs, [](const Input& input) { return input.move != Vec2{}; });
    const Vec3 way = pushed == inputs.end() ? unit_z : normalized(Vec3{pushed->move.x, 0, pushed->move.y});
    Routine routine;
    for (Input input : inputs) {
        const Vec2 stick = input.move;
        input.move = {stick.x * way.z - stick.y * way.x, stick.x * way.x + stick.y * way.z};
        if (routine.empty() || routine.back().input != input) routine.push_back({input});
        ++routine.back().ticks;
    }
    return routine;
}

/// For a state with no demonstration: its trigger, on the ground and then in a jump.
std::vector<Routine> guessed_routines(const Lane& lane, Button trigger) {
    Hold press{.ticks = lane.ticks_in(press_time)};
    press.input.hold(trigger);
    return {{press}, {{{.jump = true}, press.ticks}, {{}, 1}, press}};
}

/// A move is something that a button does, on level ground or off a wall. A movement role's states are what
/// happens in between.
Result<std::vector<Routine>> routines_for(const Moveset& moveset, const Lane& lane, const Module& module,
                                          const StateSettings& state) {
    const bool triggered = !state.trigger.empty();
    const bool is_role = !module->roles.empty() && !triggered;
    if (is_role || state.demonstration_slope != 0 || (state.demonstration_wall > 0 && !triggered))
        return std::vector<Routine>{};
    if (state.demonstration.empty()) {
        const Result<Button> trigger = moveset.button(moveset.button_for(module, state.trigger));
        return triggered && trigger ? guessed_routines(lane, *trigger) : std::vector<Routine>{};
    }
    const Result<std::vector<Input>> inputs = moveset.demonstration(state.name, lane.rate());
    if (!inputs) return inputs.error();
    const bool presses = std::ranges::any_of(*inputs, &Input::held);
    return presses ? std::vector<Routine>{routine_of(*inputs)} : std::vector<Routine>{};
}

/// Gives the move of a bare press of jump the same name in every moveset, and the first place.
void name_the_jump(Lane& lane, std::vector<Move>& moves) {
    Sample now = lane.restart();
    for (std::size_t tick = 0; tick < lane.ticks_in(press_time) && now.grounded; ++tick)
        now = lane.step({.jump = true});
    const auto jump = std::ranges::find(moves, now.state, &Move::name);
    if (jump == moves.end()) return;
    if (std::ranges::count(moves, "jump", &Move::name) == 0) jump->name = "jump";
    std::rotate(moves.begin(), jump, jump + 1);
}

Result<std::vector<Move>> moves_of(const Moveset& moveset, Lane& lane) {
    std::vector<Move> moves;
    for (const Module& module : moveset.modules()) {
        for (const ModuleDefinition::State& state : module->states) {
            Result<std::vector<Routine>> routines = routines_for(moveset, lane, module, state.settings);
            if (!routines) return routines.error();
            if (!routines->empty()) moves.push_back({state.settings.name, &state.settings, *routines});
        }
    }
    for (Move& move : moves) {
        for (const Move& other : moves) {
            if (&other != &move) move.others.emplace_back(other.state->name);
        }
    }
    std::ranges::stable_partition(moves, &Move::flies);
    name_the_jump(lane, moves);
    return moves;
}

Routine started(Routine routine, MoveStart start, const Lane& lane, const Run& run) {
    if (start == MoveStart::demonstrated) return routine;
    const Hold first = routine.front();
    const bool from_a_run = first.input.held() == 0 && first.input.move != Vec2{} &&
                            first.ticks >= lane.ticks_in(shortest_run_up);
    const auto replace_stick = [&](Vec2 from, Vec2 to) {
        for (Hold& hold : routine) hold.input.move = hold.input.move == from ? to : hold.input.move;
    };
    if (start == MoveStart::standing) {
        if (from_a_run) routine.erase(routine.begin());
        if (from_a_run || first.input.held() != 0) replace_stick(ahead, {});
    } else if (from_a_run) {
        routine.front().ticks = std::max(first.ticks, run.run_up_ticks);
    } else {
        replace_stick({}, ahead);
        routine.insert(routine.begin(), {{.move = ahead}, run.run_up_ticks});
    }
    return routine;
}

std::optional<BestTakes> takes_of(Lane& lane, const Move& move, MoveStart start, const Run& run) {
    if (start == MoveStart::running && run.figures.speed == 0) return {};
    if (move.needs_wall()) lane.make_ledge(1, wall_distance, move.state->demonstration_wall);
    std::optional<BestTakes> takes;
    for (const Routine& routine : move.routines) {
        if (!takes) takes = rehearse(lane, started(routine, start, lane, run), *move.state, move.others);
    }
    if (move.needs_wall()) lane.make_level();
    return takes;
}

/// Whether a press starts the state or it attacks, unlike one that only follows from another.
bool is_deed(const Move& move, const Take& take) {
    const std::uint16_t held_before = take.begin > 0 ? take.inputs[take.begin - 1].held() : 0;
    const bool pressed = (take.inputs[take.begin].held() & ~held_before) != 0;
    return pressed || !move.state->trigger.empty() || (move.state->traits & attacking) != 0;
}

MoveFigures figures_of(const Lane& lane, const Move& move, const Take& take) {
    const Vec3 from = take.path[take.begin].position;
    const std::size_t top = take.top(take.begin + (move.flies() ? 0 : 1));
    MoveFigures figures{.state = move.state->name, .ends = take.ends};
    figures.height = std::max(take.path[top].position.y - from.y, 0.0);
    figures.peak = take.path[top].position.y;
    std::size_t end = take.path.size() - 1;
    if (figures.height >= least_rise) {
        figures.rise_time = lane.seconds_in(top - take.begin);
        const bool from_the_air = !take.path[take.begin].grounded;
        for (std::size_t index = top; from_the_air && index < end; ++index) {
            if (take.path[index].position.y < from.y + least_rise) end = index;
        }
    }
    // The tick on which a move along the ground is seen to be over may be the next state's.
    if (!move.flies() && end > take.begin + 1 && take.path[end].state_ticks > 0) --end;
    figures.distance = length(horizontal(take.path[end].position - from));
    figures.time = lane.seconds_in(end - take.begin);
    if (!move.flies()) return figures;
    for (std::size_t index = take.take_off; index < take.path.size(); ++index)
        figures.arc.push_back({take.along(index) - take.along(take.take_off), take.path[index].position.y});
    figures.lead_in = take.begin - take.take_off;
    return figures;
}

void add_obstacles(Lane& lane, const Move& move, const BestTakes& takes, MoveFigures& figures) {
    if (move.needs_wall() || !takes.highest.ends || !takes.longest.ends) return;
    if (move.flies() || (move.state->traits & ground_or_air) != 0)
        figures.gap = widest_gap(lane, takes.longest);
    if (move.flies()) figures.ledge = highest_ledge(lane, takes.highest);
}

std::string row_name(const std::string& move, MoveStart start) {
    return start == MoveStart::demonstrated
               ? move
               : (start == MoveStart::standing ? "standing_" : "running_") + move;
}

bool answers_to(const Move& move, MoveStart start, const std::string& name) {
    return name == move.name || name == move.state->name || name == row_name(move.name, start) ||
           name == row_name(move.state->name, start);
}

Status check_names(const std::vector<Move>& moves, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        std::vector<std::string> valid;
        bool known = false;
        for (const Move& move : moves) {
            for (const MoveStart start : starts) known = known || answers_to(move, start, name);
            if (move.is_promised()) valid.push_back(move.name);
        }
        if (known) continue;
        return Error{valid.empty() ? "unknown move '" + name + "'; the moveset has none"
                                   : unknown_name("move", name, valid)};
    }
    return {};
}

void add_rows(Lane& lane, const Run& run, const Move& move, const MeasureSettings& settings,
              Measurement& measurement) {
    std::vector<MoveStart> tried;
    bool reached = false;
    for (const MoveStart start : starts) {
        if (start == MoveStart::demonstrated ? reached : move.needs_wall()) continue;
        const auto names_it = [&](const std::string& name) { return answers_to(move, start, name); };
        if (!settings.moves.empty() && std::ranges::none_of(settings.moves, names_it)) continue;
        const std::optional<BestTakes> takes = takes_of(lane, move, start, run);
        tried.push_back(start);
        reached = reached || takes;
        if (!takes) continue;
        MoveFigures figures = figures_of(lane, move, takes->highest);
        // One that goes nowhere, as a pound does, gets over nothing, and on the ground is no move.
        const bool travels = figures.distance > lane.body().radius;
        if (!move.flies() && !(travels && figures.ends && is_deed(move, takes->highest))) continue;
        figures.name = row_name(move.name, start);
        figures.start = start;
        if (settings.obstacles && travels) add_obstacles(lane, move, *takes, figures);
        measurement.moves.push_back(std::move(figures));
    }
    if (tried.empty() || reached || !move.is_promised()) return;
    const bool is_one_row = tried.size() == 1;
    measurement.unreached.push_back(is_one_row ? row_name(move.state->name, tried.front())
                                               : move.state->name);
}

}  // namespace

Result<Measurement> measure(const Moveset& moveset, const MeasureSettings& settings) {
    Result<Lane> lane = Lane::lay(moveset);
    if (!lane) return lane.error();
    const Result<std::vector<Move>> moves = moves_of(moveset, *lane);
    if (!moves) return moves.error();
    if (const Status status = check_names(*moves, settings.moves); !status) return status.error();

    const Run run = measure_run(*lane);
    Measurement measurement{
        .run = run.figures, .body_height = lane->body().height, .body_radius = lane->body().radius};
    for (const Move& move : *moves) add_rows(*lane, run, move, settings, measurement);
    return measurement;
}

}  // namespace gambol

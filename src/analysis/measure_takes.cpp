#include "measure_takes.hpp"

#include <algorithm>

namespace gambol::measuring {
namespace {

/// In metres. A take must be better by this to replace an earlier one, which is nearer to the demonstration.
constexpr double worthwhile = 1e-3;
/// The last moment to act in the air is this many ticks before landing: to let go, to press, and one spare.
constexpr std::size_t last_moment = 3;
/// In seconds. Some moves follow a landing only after a pause.
constexpr double recovery_time = 0.15;
/// The timings multiply with each hold, so a rehearsal stops after this many seconds of play.
constexpr double longest_rehearsal = 300;

class Rehearsal {
public:
    Rehearsal(Lane& lane, const Routine& routine, const StateSettings& state,
              std::span<const std::string_view> others)
        : lane_(lane),
          routine_(routine),
          state_(state),
          others_(others),
          ticks_left_(lane.ticks_in(longest_rehearsal)) {}

    std::optional<BestTakes> run() {
        take_.path = {lane_.restart()};
        play_from(0);
        return std::move(best_);
    }

private:
    const Sample& now() const { return take_.path.back(); }
    bool is_in_move() const { return now().state == state_.name; }
    bool is_moving() const { return lane_.speed(take_.path[take_.path.size() - 2], now()) > creep; }
    bool has_time() const { return take_.inputs.size() - take_.begin < lane_.ticks_in(longest_move); }

    void step(const Input& input) {
        take_.inputs.push_back(input);
        take_.path.push_back(lane_.step(input));
        if (ticks_left_ > 0) --ticks_left_;
    }

    /// Plays a tick. A move that a press starts may be over by the end of it.
    bool enters(const Input& input, bool is_press) {
        if (is_press) lane_.watch(true);
        step(input);
        const bool entered = is_in_move() || (is_press && lane_.has_entered(state_.name));
        if (is_press) lane_.watch(false);
        return entered;
    }

    void rewind(const Snapshot& snapshot, std::size_t ticks) {
        lane_.restore(snapshot);
        take_.inputs.resize(ticks);
        take_.path.resize(ticks + 1);
    }

    /// Plays one hold for as long as any timing would. Gives the lengths to go on from, the written one
    /// first.
    std::vector<std::size_t> sound_out(std::size_t index) {
        const Hold& hold = routine_[index];
        const std::size_t start = take_.inputs.size();
        const bool presses = hold.input.held() != 0;
        std::vector<std::size_t> lengths{hold.ticks};
        if (!presses && index > 0 && routine_[index - 1].input.held() != 0) lengths.push_back(1);

        std::size_t played = 0, until = hold.ticks;
        bool landed = false;
        while (played < until) {
            const bool was_aloft = !now().grounded;
            if (enters(hold.input, presses && played == 0)) {
                std::erase_if(lengths, [&](std::size_t ticks) { return ticks > played; });
                if (const std::size_t top = take_.top(start) - start; top <= played) lengths.push_back(top);
                finish(index, played + 1);
                break;
            }
            ++played;
            if (!presses || landed) continue;
            if (!now().grounded && played < lane_.ticks_in(longest_move)) until = std::max(until, played + 1);
            if (!was_aloft || !now().grounded) continue;
            landed = true;
            const std::size_t recovered = played + lane_.ticks_in(recovery_time);
            lengths.insert(lengths.end(), {take_.top(start) - start, played - std::min(played, last_moment),
                                           played, recovered});
            until = std::max(until, recovered);
        }
        return lengths;
    }

    // NOLINTNEXTLINE(misc-no-recursion): as deep as the routine is long.
    void play_from(std::size_t index) {
        const Snapshot before = lane_.save();
        const std::size_t start = take_.inputs.size();
        const std::vector<std::size_t> lengths = sound_out(index);
        if (index + 1 == routine_.size()) return;
        for (auto ticks = lengths.begin(); ticks != lengths.end() && ticks_left_ > 0; ++ticks) {
            if (*ticks == 0 || std::find(lengths.begin(), ticks, *ticks) != ticks) continue;
            rewind(before, start);
            for (std::size_t tick = 0; tick < *ticks; ++tick) step(routine_[index].input);
            play_from(index + 1);
        }
    }

    /// The move has just begun, this many ticks into a hold.
    void finish(std::size_t index, std::size_t played) {
        take_.begin = take_.take_off = take_.inputs.size() - 1;
        while (take_.take_off > 0 && !take_.path[take_.take_off].grounded) --take_.take_off;
        const double travel = now().position.z - take_.path[take_.begin].position.z;
        take_.sense = travel * lane_.rate() < -creep ? -1 : 1;
        take_.ends = (state_.traits & airborne) != 0 ? fly(routine_[index].input) : go_along(index, played);

        if (!best_) best_ = BestTakes{take_, take_};
        if (take_.peak() > best_->highest.peak() + worthwhile) best_->highest = take_;
        if (take_.reach() > best_->longest.reach() + worthwhile) best_->longest = take_;
    }

    /// Keeps the buttons down, for the full height, and steers the way that the move goes.
    bool fly(Input input) {
        input.move = {0, take_.sense};
        for (bool flown = !now().grounded; has_time(); flown = flown || !now().grounded) {
            if (now().grounded && (flown || !is_in_move())) return true;
            const Snapshot before = lane_.save();
            step(input);
            if (input.held() == 0 || now().grounded || std::ranges::count(others_, now().state) == 0)
                continue;
            rewind(before, take_.inputs.size() - 1);
            input = {.move = input.move};
            step(input);
        }
        return false;
    }

    /// Keeps the hold while the move travels. One that stands and charges goes on with its routine, and lasts
    /// until it is at rest again. Any lasts through an attack that follows from it.
    bool go_along(std::size_t index, std::size_t played) {
        const Input held = routine_[index].input;
        bool charges = !is_moving();
        while (has_time()) {
            if (is_in_move() && is_moving()) {
                charges = false;
                step(held);
                continue;
            }
            const bool coasts =
                charges && take_.inputs.back().move == Vec2{} && (is_moving() || now().state_ticks == 0);
            if (!is_in_move() && !coasts && (now().traits & attacking) == 0) return true;
            for (; index < routine_.size() && played >= routine_[index].ticks; played = 0) ++index;
            step(index < routine_.size() ? routine_[index].input : Input{});
            ++played;
        }
        return false;
    }

    Lane& lane_;
    const Routine& routine_;
    const StateSettings& state_;
    std::span<const std::string_view> others_;
    std::size_t ticks_left_;
    Take take_;
    std::optional<BestTakes> best_;
};

}  // namespace

std::size_t Take::top(std::size_t from) const {
    const std::span<const Sample> rest = std::span(path).subspan(from);
    const auto highest = std::ranges::max_element(rest, {}, [](const Sample& at) { return at.position.y; });
    return from + static_cast<std::size_t>(highest - rest.begin());
}

std::optional<BestTakes> rehearse(Lane& lane, const Routine& routine, const StateSettings& state,
                                  std::span<const std::string_view> others) {
    return routine.empty() ? std::nullopt : Rehearsal(lane, routine, state, others).run();
}

}  // namespace gambol::measuring

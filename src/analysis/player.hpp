// The stand-in for a player. It knows no move by name: it tries the buttons, and the states' demonstrations.
#pragma once

#include <span>
#include <vector>

#include "gambol/explore.hpp"
#include "key_table.hpp"

namespace gambol::exploring {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() { return mixed(state_ += 0x9E3779B97F4A7C15U); }
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53;
    }
    bool chance(double share) { return between(0, 1) < share; }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

private:
    std::uint64_t state_;
};

enum class Style : std::uint8_t {
    strolls,  ///< With the stick alone, which covers ground fastest.
    hops,     ///< Also with buttons, at random.
    stunts,   ///< Also with whole moves.
};

/// What players of one moveset on one level can draw on.
struct Repertoire {
    Repertoire(const Level& level, const Moveset& moveset, const ExploreSettings& settings);

    double rate;
    bool faces_the_view;
    bool has_platforms;
    std::optional<Vec3> goal;
    std::vector<Button> buttons;
    std::vector<std::vector<Input>> moves;  ///< Each heads along +Z.
};

/// Its inputs follow from its seed and from what the character does, so a route is kept as seeds alone.
class Player {
public:
    Player(const Repertoire& repertoire, Style style, std::uint64_t seed, const Report& start);

    const Input& next(const World& world, Character character, const Motion& motion);
    bool is_waiting() const { return wait_ > 0; }
    bool is_in_a_move() const { return !move_.empty(); }

private:
    int ticks_in(double least_seconds, double most_seconds);
    void turn(const World& world, Character character);
    void press_buttons(const Motion& motion);
    void follow_move();

    const Repertoire* repertoire_;
    Style style_;
    Dice dice_;
    Input input_;
    double heading_;
    bool heads_for_goal_, chains_jumps_;
    bool was_grounded_;
    int wait_ = 0, ticks_to_turn_ = 0, ticks_to_press_ = 0;
    std::array<int, most_buttons> holds_{};  ///< Ticks for which each button stays down.
    std::span<const Input> move_;            ///< What is left of a demonstration.
};

}  // namespace gambol::exploring

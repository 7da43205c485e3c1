#include "player.hpp"

#include <algorithm>
#include <cmath>

namespace gambol::exploring {
namespace {

/// Three places keep a script readable.
double rounded(double value) { return std::round(value * 1000) / 1000 + 0.0; }

Vec2 stick_along(Vec3 way) { return {rounded(way.x), rounded(way.z)}; }

}  // namespace

Repertoire::Repertoire(const Level& level, const Moveset& moveset, const ExploreSettings& settings)
    : rate(moveset.scale().rate),
      faces_the_view(moveset.body().facing == MotorSettings::view),
      has_platforms(
          std::ranges::any_of(level.bodies, [](const LevelBody& body) { return body.platform.moves(); })) {
    Input unused;
    for (const std::string& name : moveset.buttons()) {
        const Button button = *moveset.button(name);
        if (std::ranges::count(settings.unused_buttons, name) > 0) {
            unused.hold(button);
        } else {
            buttons.push_back(button);
        }
    }
    for (const Module& module : moveset.modules()) {
        for (const ModuleDefinition::State& state : module->states) {
            Result<std::vector<Input>> move = moveset.demonstration(state.settings.name, rate);
            if (!move) continue;
            std::uint16_t held = 0;
            for (const Input& input : *move) held |= input.held();
            if (held != 0 && (held & unused.held()) == 0) moves.push_back(*std::move(move));
        }
    }
}

Player::Player(const Repertoire& repertoire, Style style, std::uint64_t seed, const Report& start)
    : repertoire_(&repertoire),
      style_(style),
      dice_(seed),
      heading_(heading(rotate(inverse(start.frame), start.velocity))),
      heads_for_goal_(repertoire.goal && dice_.chance(0.4)),
      chains_jumps_(dice_.chance(0.4)),
      was_grounded_(start.grounded) {
    if (repertoire.has_platforms && start.grounded && style != Style::strolls && dice_.chance(0.06))
        wait_ = ticks_in(0, 12);
    // A flight may have been saved with the jump held, and letting go would cut it short.
    if (!start.grounded && dice_.chance(0.6)) holds_[jump_button.index] = ticks_in(0, 0.6);
    if (start.grounded && start.velocity == Vec3{}) heading_ = dice_.between(0, 360);
}

int Player::ticks_in(double least_seconds, double most_seconds) {
    return 1 + static_cast<int>(dice_.between(least_seconds, most_seconds) * repertoire_->rate);
}

const Input& Player::next(const World& world, Character character, const Motion& motion) {
    if (wait_ > 0) {
        --wait_;
        return input_;
    }
    if (move_.empty() && --ticks_to_turn_ <= 0) {
        turn(world, character);
        if (style_ == Style::stunts && motion.grounded && !repertoire_->moves.empty() && dice_.chance(0.5))
            move_ = repertoire_->moves[dice_.below(repertoire_->moves.size())];
    }
    if (!move_.empty()) {
        follow_move();
    } else if (style_ != Style::strolls) {
        press_buttons(motion);
    }
    was_grounded_ = motion.grounded;
    return input_;
}

/// Levels are mostly built along the axes, and a long jump needs a long straight run.
void Player::turn(const World& world, Character character) {
    const double choice = dice_.between(0, 1);
    if (heads_for_goal_ && choice < 0.7) {
        const Report now = *world.report(character);
        heading_ =
            heading(rotate(inverse(now.frame), *repertoire_->goal - now.position)) + dice_.between(-10, 10);
    } else if (choice < 0.4) {
        heading_ += dice_.between(-35, 35);
    } else if (choice < 0.5) {
        heading_ += 180;
    } else {
        heading_ = choice < 0.65 ? 90.0 * static_cast<double>(dice_.below(4)) : dice_.between(0, 360);
    }
    const double tilt = dice_.between(0, 1);
    const double push = style_ == Style::strolls || tilt > 0.15 ? 1 : tilt > 0.07 ? 0.4 : 0;
    input_.move = stick_along(direction(heading_) * push);
    if (repertoire_->faces_the_view) input_.view_heading = std::round(wrap_angle(heading_));
    ticks_to_turn_ = push == 1 && dice_.chance(0.7) ? ticks_in(0.5, 2) : ticks_in(0.05, 0.5);
}

void Player::press_buttons(const Motion& motion) {
    const auto press = [&](Button button) {
        int& hold = holds_[button.index];
        hold = hold > 0 ? 0 : dice_.chance(0.6) ? ticks_in(0.3, 0.9) : ticks_in(0, 0.15);
    };
    if (chains_jumps_ && motion.grounded && !was_grounded_) {
        holds_[jump_button.index] = 0;
        ticks_to_press_ = 2;
    }
    if (--ticks_to_press_ <= 0 && !repertoire_->buttons.empty()) {
        const std::vector<Button>& buttons = repertoire_->buttons;
        if (ticks_to_press_ == 0) press(buttons[dice_.chance(0.6) ? 0 : dice_.below(buttons.size())]);
        ticks_to_press_ = dice_.chance(0.3) ? ticks_in(0, 0.15) : ticks_in(0.15, 1.2);
    }
    input_.buttons = 0;
    for (const Button button : repertoire_->buttons) {
        if (holds_[button.index] == 0) continue;
        --holds_[button.index];
        input_.hold(button);
    }
}

void Player::follow_move() {
    const Input& shown = move_.front();
    const Vec3 ahead = direction(heading_);
    input_.move = stick_along(ahead * shown.move.y + cross(unit_y, ahead) * shown.move.x);
    input_.buttons = shown.held();
    move_ = move_.subspan(1);
    // A move is often the start of another, and its demonstration may end with the stick let go.
    if (!move_.empty() && !(shown.held() != 0 && dice_.chance(1.5 / repertoire_->rate))) return;
    move_ = {};
    input_.move = stick_along(ahead);
    holds_ = {};
    if ((shown.held() & 1U) != 0) holds_[jump_button.index] = ticks_in(0, 0.6);
}

}  // namespace gambol::exploring

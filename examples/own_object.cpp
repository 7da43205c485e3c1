// A type of object that is the game's own: a piggy bank, which pays when it is jumped on and is else in the
// way.
#include <cstdio>
#include <gambol/gambol.hpp>

namespace {

void meet_piggy_bank(gambol::Meeting& meeting) {
    if (meeting.attack() != gambol::Attack::from_above) return meeting.push_out(0.05);
    meeting.add_coins(meeting.object.facts->value);
    meeting.emit("paid", meeting.object.facts->value);
    meeting.mark();  // Nobody meets it again until the game clears the mark.
    meeting.bounce();
}

}  // namespace

int main() {
    gambol::World world;
    // Its turn comes after the enemies that are stomped (21) and before those that only harm (22).
    const gambol::Status known = world.add_object_type({.name = "piggy_bank",
                                                        .order = 21.5,
                                                        .meet = meet_piggy_bank,
                                                        .shape = {.radius = 0.6, .height = 0.8},
                                                        .value = 10});
    const auto floor = world.add_body({.mesh = *gambol::Mesh::box({20, 1, 20}), .position = {0, -0.5, 0}});
    const auto bank = world.add_object({.type = "piggy_bank"});
    const auto hero = world.add_character({.moveset = *gambol::preset("modern"), .position = {0, 3, 0}});
    if (!known || !floor || !bank || !hero) return 1;

    // The object's life is the game's: this one breaks on its third payment.
    int payments = 0;
    for (int tick = 0; tick < 600; ++tick) {
        world.step();
        for (const gambol::Event& event : world.events()) {
            if (event.name != "paid") continue;
            if (!(++payments < 3 ? world.clear_mark(event.object) : world.remove_object(event.object)))
                return 1;
        }
    }

    const int coins = world.vitals(*hero)->coins;
    std::printf("%d coins in %d payments\n", coins, payments);
    return coins == 30 ? 0 : 1;
}

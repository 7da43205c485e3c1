// A module of the game's own, and the game's moveset, which has it.
#pragma once

#include <gambol/gambol.hpp>
#include <gambol/preset_file.hpp>

struct SecondJump {
    double speed;  // Tuning: shared, and constant during a tick.
    gambol::Button button;

    struct Memory {  // One for each character, and in its snapshots.
        bool used = false;
    };

    static gambol::Answer can_start(const gambol::Actor& actor, const Memory& memory) {
        return actor.may_jump() || memory.used ? gambol::Answer::not_yet : gambol::Answer::yes;
    }

    void run(gambol::Actor& actor, Memory& memory) const {
        memory.used = true;
        actor.launch(gambol::horizontal(actor.velocity()) + gambol::unit_y * speed);
        actor.begin_flight();
        actor.emit(gambol::events::jumped, speed);
        actor.finish_now();  // The air-movement module flies the rest.
    }

    static void refresh(gambol::Actor& actor, Memory& memory) {
        if (actor.grounded()) memory.used = false;
    }

    static void declare(gambol::Declaration<SecondJump>& module) {
        module.property(&SecondJump::speed, {"speed", gambol::Unit::speed, 7, 0, 50, "The second launch."});
        module.button(&SecondJump::button, "button", "jump", "The button that jumps again.");
        module.after<&refresh>();
        module
            .state<&SecondJump::run>({.name = "second_jump",
                                      .priority = 45,  // Above the jump's 40, so that it can cut into one.
                                      .traits = gambol::airborne,
                                      .trigger = "button"})
            .can_start<&can_start>();
    }
};

inline gambol::Result<gambol::Moveset> load_hero() {
    const std::array own{gambol::make_module<SecondJump>("second_jump", "Jumps once more in the air.")};
    return gambol::load_preset("own.toml", own);
}

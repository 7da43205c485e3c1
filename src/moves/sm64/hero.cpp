// Keeping in step with the shared state, and changing state.
#include "moves/sm64/hero.hpp"

namespace gambol::sm64 {

void Hero::derive() {
    speed = speed_ahead();
    memory.course = facing();
    memory.by_wall = true;  // For all that it knows. The next move finds out.
    actor.claim();
}

bool Hero::go_now(State state) {
    if (!now(state)) actor.finish_now();
    return true;
}

void Hero::go_next(State state) {
    if (!next(state)) actor.finish();
}

bool Hero::fall_now() {
    if (actor.grounded()) actor.launch(horizontal(actor.velocity()));
    actor.finish_now();
    return true;
}

}  // namespace gambol::sm64

#include "moves/common/moves.hpp"

#include "gambol/event.hpp"

namespace gambol {

void jump_up(Actor& actor, double speed) {
    actor.launch(horizontal(actor.velocity()) + unit_y * speed);
    actor.begin_flight();
    actor.emit(events::jumped, speed);
}

}  // namespace gambol

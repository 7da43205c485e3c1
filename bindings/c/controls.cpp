// A player's pad, keys and mouse.
#include "worlds.hpp"

namespace gambol::c {
namespace {

struct Player {
    Controls controls;
    Space space;
};

}  // namespace

template <>
inline constexpr Kind kind_of<Player> = Kind::controls;

namespace {

void retune(Call& call, Player& player, gambol_world world, gambol_moveset moveset) {
    const auto settings = read<Moveset>(call, moveset);
    double rate = 0;
    Space space;
    const auto take_from = [&](Call& /*call*/, const Session& session) {
        rate = session.world.rate();
        space = session.space;
    };
    if (world != 0) use_world(call, world, Use::read, take_from);
    if (!call) return;
    player.controls.retune(settings, rate);
    player.space = space;
}

gambol_result operate(const Entry& entry, gambol_controls controls, Work<Call&, Controls&> work) {
    return use<Player>(entry, controls, Access::change, [&](Call& call, Player& player) {
        call.set_space(player.space);
        work(call, player.controls);
    });
}

gambol_result point(const Entry& entry, gambol_controls controls, void (Controls::*method)(Vec2), Vec2 way) {
    return operate(entry, controls, [&](Call& /*call*/, Controls& native) { (native.*method)(way); });
}

}  // namespace
}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_create_controls(gambol_world world, gambol_moveset moveset, gambol_controls* controls) {
    return run(GAMBOL_NEEDS(controls), [&](Call& call) {
        Player player{Controls(), {}};
        retune(call, player, world, moveset);
        give_new<Player>(call, player, controls);
    });
}

gambol_result gambol_destroy_controls(gambol_controls controls) {
    return destroy(GAMBOL_CALL, controls, Kind::controls);
}

gambol_result gambol_controls_retune(gambol_controls controls, gambol_world world, gambol_moveset moveset) {
    return use<Player>(GAMBOL_CALL, controls, Access::change,
                       [&](Call& call, Player& player) { retune(call, player, world, moveset); });
}

gambol_result gambol_controls_set_stick(gambol_controls controls, double x, double y) {
    return point(GAMBOL_CALL, controls, &Controls::set_stick, {x, y});
}

gambol_result gambol_controls_set_look(gambol_controls controls, double x, double y) {
    return point(GAMBOL_CALL, controls, &Controls::set_look, {x, y});
}

gambol_result gambol_controls_move_mouse(gambol_controls controls, double x, double y) {
    return point(GAMBOL_CALL, controls, &Controls::move_mouse, {x, y});
}

gambol_result gambol_controls_set_key(gambol_controls controls, gambol_move_key key, bool down) {
    return operate(GAMBOL_CALL, controls, [&](Call& call, Controls& native) {
        if (const auto pressed = read<MoveKey>(call, key); call) native.set_key(pressed, down);
    });
}

gambol_result gambol_controls_set_button(gambol_controls controls, uint32_t button, bool down) {
    return operate(GAMBOL_CALL, controls, [&](Call& call, Controls& native) {
        if (const Button pressed = take_button(call, button); call) native.set_button(pressed, down);
    });
}

gambol_result gambol_controls_recentre(gambol_controls controls) {
    return operate(GAMBOL_CALL, controls, [](Call& /*call*/, Controls& native) { native.recentre(); });
}

gambol_result gambol_controls_release(gambol_controls controls) {
    return operate(GAMBOL_CALL, controls, [](Call& /*call*/, Controls& native) { native.release(); });
}

gambol_result gambol_controls_next(gambol_controls controls, const gambol_view* view,
                                   const gambol_quat* frame, double seconds, gambol_input* input) {
    return operate(GAMBOL_NEEDS(view, input), controls, [&](Call& call, Controls& native) {
        const auto seen = take<View>(call, *view);
        const Quat reference = frame != nullptr ? take<Quat>(call, *frame) : Quat{};
        if (call) give(call, *input, native.next(seen, reference, seconds));
    });
}

gambol_result gambol_controls_drive(gambol_controls controls, gambol_world world, gambol_character character,
                                    gambol_camera camera, double seconds) {
    return operate(GAMBOL_CALL, controls, [&](Call& outer, Controls& native) {
        use_world(outer, world, Use::change, [&](Call& call, Session& session) {
            const auto driven = read<Character>(call, character);
            const Result<Report> report = session.world.report(driven);
            const Result<View> view = session.world.view(read<Camera>(call, camera));
            if (call.accept(report) && call.accept(view))
                call.accept(session.world.set_input(driven, native.next(*view, report->frame, seconds)));
        });
    });
}

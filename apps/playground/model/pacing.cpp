#include "model/pacing.hpp"

#include <ctime>

namespace gambol::playground {

double processor_seconds(const std::function<void()>& work) {
    timespec start{}, end{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    work();
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
    return static_cast<double>(end.tv_sec - start.tv_sec) +
           static_cast<double>(end.tv_nsec - start.tv_nsec) / 1e9;
}

double Fidgeter::roll() { return static_cast<double>(dice_()) / static_cast<double>(std::mt19937::max()); }

void Fidgeter::play(Workbench& bench) {
    bench.transport().play();
    if (roll() < 0.02) bench.controls.set_stick({roll() * 2 - 1, roll() * 2 - 1});
    if (roll() < 0.06) bench.controls.set_button(jump_button, roll() < 0.5);
    bench.controls.move_mouse({roll() * 4 - 2, 0});
}

void Fidgeter::scrub(Workbench& bench) {
    bench.transport().seek(static_cast<Ticks>(roll() * static_cast<double>(bench.session().end())));
}

void Fidgeter::tune(Workbench& bench) {
    const Ticks middle = bench.session().end() / 2;
    if (bench.session().tick() != middle) bench.transport().seek(middle);
    Moveset draft = bench.tuning().draft();
    if (draft.set("motor.slope_limit", 30 + roll() * 20)) bench.edit(draft);
}

}  // namespace gambol::playground

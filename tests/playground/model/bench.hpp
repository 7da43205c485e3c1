#pragma once

#include "playground/desk.hpp"

namespace gambol::playground {

class Bench : public testing::Test, protected Desk {
protected:
    void run(int frames) const {
        for (int frame = 0; frame < frames; ++frame) bench->update(frame_seconds);
    }

    /// Long enough for a changed file to be seen, and to be seen to have settled.
    void wait_for_files() const { run(30); }

    /// The height of a full jump, which takes 80 frames.
    double jump() const {
        const Ticks first = session().tick();
        bench->controls.set_button(jump_button, true);
        run(70);
        bench->controls.set_button(jump_button, false);
        run(10);
        return peak_since(first) - session().sample(first).position.y;
    }

    void answer(const std::string& label, const std::optional<fs::path>& typed = {}) const {
        ASSERT_TRUE(bench->dialog) << "no dialog for " << label;
        if (typed) bench->dialog->path = typed->string();
        const auto& choices = bench->dialog->choices;
        const auto choice = std::ranges::find(choices, label, &Dialog::Choice::label);
        ASSERT_NE(choice, choices.end()) << bench->dialog->title << " has no " << label;
        bench->answer(static_cast<std::size_t>(choice - choices.begin()));
    }

    std::string problem(Workbench::Topic topic) const {
        return bench->problems.contains(topic) ? bench->problems.at(topic) : "";
    }
};

}  // namespace gambol::playground

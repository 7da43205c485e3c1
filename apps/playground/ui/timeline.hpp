// The buttons that move time, a bar of the whole play, and plots of the seconds round the present tick.
#pragma once

#include <imgui.h>

#include "model/workbench.hpp"

namespace gambol::playground {

class Timeline {
public:
    explicit Timeline(Workbench& bench) : bench_(bench) {}

    /// Into the current window.
    void show();

private:
    using Reading = double (*)(const Sample& sample);
    struct Frame {
        ImVec2 low, high;
    };

    void show_buttons();
    void show_speeds();
    void show_whole();
    void show_detail();
    void follow_tick();
    void draw_plot(const Frame& frame, const char* name, const char* unit, Reading reading,
                   double least_span);
    void draw_strip(const Frame& frame) const;
    float place_of(const Frame& frame, Ticks tick) const;

    Workbench& bench_;
    double seconds_ = 6;          ///< That the plots span,
    Ticks first_ = 0, span_ = 1;  ///< and the same in ticks.
    std::vector<ImVec2> points_;
};

}  // namespace gambol::playground

// Lays the panels out round the scene.
#pragma once

#include "model/parts.hpp"
#include "ui/cards.hpp"
#include "ui/inspector.hpp"
#include "ui/reach.hpp"
#include "ui/timeline.hpp"

namespace gambol::playground {

class Interface {
public:
    Interface(Workbench& bench, const ShownParts& shown)
        : parts(shown), bench_(bench), inspector_(bench), timeline_(bench) {}

    ShownParts parts;
    bool is_still = false;  ///< For a picture, which has no frame cost and is never said to be paused.

    /// Gives the area that is left for the scene.
    Area show(const std::vector<Hint>& hints);
    void find();
    /// Every part, and every property.
    void show_everything();
    void note_cost(double seconds);

private:
    float show_bar();
    void show_file_menu();
    void show_choices();
    void show_dialog();
    void show_column(const Area& column);

    Workbench& bench_;
    Inspector inspector_;
    Reach reach_;
    Timeline timeline_;
    double cost_ = 0;
    std::string asked_;  ///< The title and the error of the dialog of the last frame.
};

std::string title_of(const Workbench& bench);

}  // namespace gambol::playground

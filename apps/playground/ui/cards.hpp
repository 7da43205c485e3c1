// What floats over the scene.
#pragma once

#include <imgui.h>

#include "model/workbench.hpp"
#include "window/devices.hpp"
#include "window/window.hpp"

namespace gambol::playground {

/// Starts a card in a corner or at an edge of the area: `pivot` is its share across and down.
void begin_card_in(const char* name, const Area& area, ImVec2 pivot, bool takes_clicks = false);

void show_controls(const std::vector<Hint>& hints, const Area& area);
void show_legend(const Area& area);
/// Health, coins, stars and the cap's time; a dialog; and a banner for a star. Gives the area below the
/// first.
Area show_vitals(const Session& session, const Area& area);
/// A dot in the middle of a view in the first person.
void show_sight(const Workbench& bench, const Area& area);
/// What each state answered on the present tick, and why one won. Gives the area beside it.
Area show_states(const Session& session, const Area& area);
/// What time is doing, and the workbench's problems and notices.
void show_messages(Workbench& bench, const Area& area);

}  // namespace gambol::playground

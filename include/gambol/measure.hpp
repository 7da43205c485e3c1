// What a moveset can do, found by playing it. Part of gambol::analysis.
#pragma once

#include "gambol/moveset.hpp"

#include "gambol/measure.hpp"

// What adding an object and restoring one both refuse.
#pragma once

#include "gambol/object.hpp"

namespace gambol {

/// Of its cylinders, its value, its target and its power.
Status check_facts(const ObjectFacts& facts, const ObjectType& type);

}  // namespace gambol

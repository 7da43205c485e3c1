find_package(pugixml CONFIG REQUIRED)
gambol_test(test_measure gambol::analysis pugixml::pugixml)

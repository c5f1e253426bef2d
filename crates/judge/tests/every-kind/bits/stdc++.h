// Most of a build in C++ goes to reading the standard headers, so these tests get only a few.
#pragma once
#include <iostream>
#include <memory>
#include <string>
#include <vector>

// Most of a build in C++ goes to reading the standard headers, so most tests get only these.
#pragma once
#include <cassert>
#include <deque>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

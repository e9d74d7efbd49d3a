#pragma once

namespace loam::test {

/// How often HarfBuzz has shaped a text in this program.
int texts_shaped();

}  // namespace loam::test

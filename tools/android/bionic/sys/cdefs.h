#pragma once

#define __BIONIC__ 1
#define __INTRODUCED_IN(api)
#define __RENAME_IF_FILE_OFFSET64(name)

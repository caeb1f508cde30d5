/* Two functions that Debian's Wine 8 lacks. This is built as bcryptprimitives.dll, which every Rust program loads, so
   the programs that are tested need no change. */

#include <string.h>
#include <windows.h>

BOOLEAN WINAPI SystemFunction036(PVOID buffer, ULONG length);

/* Where Rust takes its random numbers from. */
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
  return SystemFunction036(buffer, (ULONG)length);
}

/* Wine ignores a DLL with the name that QueryInterruptTime is imported from, so the program's import is redirected. */
BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, LPVOID reserved) {
  if (reason != DLL_PROCESS_ATTACH) return TRUE;
  char *base = (char *)GetModuleHandleW(NULL);
  IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
  DWORD imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
  for (IMAGE_IMPORT_DESCRIPTOR *library = (void *)(base + imports); library->Name; library++) {
    ULONGLONG *name = (void *)(base + library->OriginalFirstThunk), *address = (void *)(base + library->FirstThunk);
    for (; *name; name++, address++) {
      if (IMAGE_SNAP_BY_ORDINAL(*name)) continue;
      if (strcmp((char *)((IMAGE_IMPORT_BY_NAME *)(base + *name))->Name, "QueryInterruptTime") != 0) continue;
      DWORD protection;
      VirtualProtect(address, sizeof *address, PAGE_READWRITE, &protection);
      *address = (ULONGLONG)QueryUnbiasedInterruptTime;
    }
  }
  return TRUE;
}

package harness

import (
	"debug/pe"
	"encoding/binary"
)

// exportTable is IMAGE_EXPORT_DIRECTORY for one function, followed by all that
// it points to. Each field that ends in At is an address within the library.
type exportTable struct {
	_                                [3]uint32 // flags, time, version
	LibraryAt                        uint32
	FirstOrdinal, Functions, Names   uint32
	FunctionsAt, NamesAt, OrdinalsAt uint32

	TargetAt, NameAt uint32
	_                uint32 // the name's ordinal, 0
	Texts            [3][64]byte
}

// forwardingDLL returns a 64-bit Windows library that has no code and exports one
// function, which the loader looks up in another library as "library.function".
func forwardingDLL(library, function, target string) []byte {
	// The headers fill one page and the table another, in the file as in memory.
	const (
		page                   = 0x1000
		listsAt, textsAt, text = page + 40, page + 52, 64
	)
	table := exportTable{
		FirstOrdinal: 1, Functions: 1, Names: 1,
		FunctionsAt: listsAt, NamesAt: listsAt + 4, OrdinalsAt: listsAt + 8,
		LibraryAt: textsAt, NameAt: textsAt + text, TargetAt: textsAt + 2*text,
	}
	for i, name := range []string{library, function, target} {
		copy(table.Texts[i][:], name)
	}

	headers := struct {
		Magic       [60]byte
		SignatureAt uint32
		Signature   [4]byte
		File        pe.FileHeader
		Optional    pe.OptionalHeader64
		Section     pe.SectionHeader32
	}{
		Magic: [60]byte{'M', 'Z'}, SignatureAt: 64, Signature: [4]byte{'P', 'E'},
		File: pe.FileHeader{
			Machine: pe.IMAGE_FILE_MACHINE_AMD64, NumberOfSections: 1,
			SizeOfOptionalHeader: uint16(binary.Size(pe.OptionalHeader64{})),
			Characteristics:      pe.IMAGE_FILE_DLL | pe.IMAGE_FILE_EXECUTABLE_IMAGE | pe.IMAGE_FILE_LARGE_ADDRESS_AWARE,
		},
		Optional: pe.OptionalHeader64{
			Magic: 0x20b, ImageBase: 0x10000000, Subsystem: pe.IMAGE_SUBSYSTEM_WINDOWS_CUI,
			SectionAlignment: page, FileAlignment: page, SizeOfHeaders: page, SizeOfImage: 2 * page,
			DllCharacteristics:  pe.IMAGE_DLLCHARACTERISTICS_NX_COMPAT,
			NumberOfRvaAndSizes: 16,
			DataDirectory:       [16]pe.DataDirectory{pe.IMAGE_DIRECTORY_ENTRY_EXPORT: {VirtualAddress: page, Size: page}},
		},
		Section: pe.SectionHeader32{
			VirtualAddress: page, VirtualSize: page, PointerToRawData: page, SizeOfRawData: page,
			Characteristics: pe.IMAGE_SCN_CNT_INITIALIZED_DATA | pe.IMAGE_SCN_MEM_READ,
		},
	}

	// Both have a fixed size, below a page, so encoding cannot fail.
	file := make([]byte, 2*page)
	_, _ = binary.Encode(file, binary.LittleEndian, headers)
	_, _ = binary.Encode(file[page:], binary.LittleEndian, table)
	return file
}

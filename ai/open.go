package ai

import "twenty48/internal/ai/ntuple"

// OpenModel is [LoadModel] for a program that wants its first advice soon. The model
// reads each weight from the file when it first needs it, which slows the search until
// [Model.ReadRest] has returned. The file must not change until then.
func OpenModel(file []byte, pause func()) (*Model, error) {
	network, err := ntuple.Open(file, pause)
	if err != nil {
		return nil, err
	}
	return &Model{network: network}, nil
}

// ReadRest reads all that [OpenModel] has left in the file. Players may use the model
// meanwhile. Pause may be nil.
func (m *Model) ReadRest(pause func()) error { return m.network.ReadRest(pause) }

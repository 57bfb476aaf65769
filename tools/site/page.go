package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"path/filepath"

	"twenty48/assets"
	"twenty48/internal/ui/lang"
)

// config is what the page's script is told about its build.
type config struct {
	OneFile bool    `json:"oneFile"`
	Build   string  `json:"build"` // a hash of all the parts
	Shell   []part  `json:"shell"` // what the page needs besides the game
	Game    program `json:"game"`
	// Assets are fetched only when the game asks for them by their paths.
	Assets map[string]part `json:"assets"`
	// Worker is fetched only when the AI is first wanted.
	Worker struct {
		Script  part    `json:"script"`
		Program program `json:"program"`
	} `json:"worker"`
	// Models has a part for each size such as "3x4", fetched only when that size wants it.
	Models    map[string]part `json:"models"`
	Languages []pageLanguage  `json:"languages"` // English first
	Edition   editionConfig   `json:"edition"`
	// Blank is the one file without its parts, fetched only to save a whole game.
	Blank part `json:"blank"`
}

// pageLanguage is what wasm/page/language.js knows of a language.
type pageLanguage struct {
	Tags   []string `json:"tags"`
	Assets []string `json:"assets"`
	Text   pageText `json:"text"`
}

// pageText is what the page says by itself, mostly before the game is there.
type pageText struct {
	Loading       string `json:"loading"`
	NoWebAssembly string `json:"noWebAssembly"`
	NoWebGL       string `json:"noWebGL"`
	NoDownload    string `json:"noDownload"`
	Stopped       string `json:"stopped"`
	PasteHere     string `json:"pasteHere"`
	OK            string `json:"ok"`
	Cancel        string `json:"cancel"`
}

func textIn(l *lang.Language) pageText {
	return pageText{
		Loading:       l.T("Loading"),
		NoWebAssembly: l.T("The game needs WebAssembly, which this browser lacks or has turned off."),
		NoWebGL:       l.T("The game needs WebGL 2, which this browser lacks or has turned off."),
		NoDownload:    l.T("The game could not be downloaded. Check the connection and reload."),
		Stopped:       l.T("The game has stopped. Reload the page to go on."),
		PasteHere:     l.T("Paste the text here"),
		OK:            l.T("OK"),
		Cancel:        l.T("Cancel"),
	}
}

// page fills in index.html. It has either Site or OneFile.
type page struct {
	Policy  template.HTMLAttr
	Config  string
	Site    *siteLinks
	OneFile *inlined
}

// policy returns the attribute that holds the content security policy, given where
// the page's own files come from. Connections are left open, for the leaderboard
// server that a player or the site's operator may name.
func policy(own string) template.HTMLAttr {
	return template.HTMLAttr(fmt.Sprintf(
		`content="default-src 'none'; %s; connect-src 'self' https: http:; base-uri 'none'; form-action 'none'"`, own))
}

func (p page) render(c config) ([]byte, error) {
	for _, entry := range lang.All() {
		language, err := entry.Read(assets.OnDemand())
		if err != nil {
			return nil, err
		}
		c.Languages = append(c.Languages, pageLanguage{Tags: entry.Tags, Assets: entry.Assets(), Text: textIn(language)})
	}
	encoded, err := json.Marshal(c)
	if err != nil {
		return nil, err
	}
	p.Config = string(encoded)
	index, err := template.ParseFiles(filepath.Join(sourceFolder, "index.html"))
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = index.Execute(&html, p)
	return html.Bytes(), err
}

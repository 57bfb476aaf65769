//go:build !js

package scores

import (
	"context"
	_ "embed"
	"fmt"
)

//go:embed schema1.sql
var schema1 string

// migrations returns the scripts that lead from each version of the tables to the
// next. One that has been released is never edited.
func migrations() []string { return []string{schema1} }

// migrate runs the scripts that a database lacks: all of them, or none.
func migrate(ctx context.Context, kind database) error {
	db, err := kind.open()
	if err != nil {
		return err
	}
	defer db.Close()
	tx, err := begin(ctx, db, nil, kind.beforeMigrating)
	if err != nil {
		return err
	}
	defer rollBack(tx)

	if _, err := tx.ExecContext(ctx, "CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)"); err != nil {
		return err
	}
	var version int
	if err := tx.QueryRowContext(ctx, "SELECT COALESCE(MAX(version), 0) FROM migrations WHERE version > 0").Scan(&version); err != nil {
		return err
	}
	scripts := migrations()
	if version > len(scripts) {
		return fmt.Errorf("the database is from a newer server: it has version %d, and this server knows up to %d", version, len(scripts))
	}
	for _, script := range scripts[version:] {
		version++
		script = fmt.Sprintf("%s INSERT INTO migrations VALUES (%d);", kind.dialect.Replace(script), version)
		if _, err := tx.ExecContext(ctx, script); err != nil {
			return fmt.Errorf("migrating to version %d: %w", version, err)
		}
	}
	return tx.Commit()
}

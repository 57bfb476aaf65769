//go:build !js

package scores

import (
	"context"
	"database/sql"
	"fmt"
)

// pool is connections on which every statement is prepared.
type pool struct {
	kind     database
	db       *sql.DB
	prepared map[statement]*sql.Stmt
}

func newPool(ctx context.Context, kind database, connections int) (*pool, error) {
	db, err := kind.open()
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	p := &pool{kind, db, map[statement]*sql.Stmt{}}
	for name, text := range statements() {
		p.prepared[name], err = db.PrepareContext(ctx, kind.dialect.Replace(text))
		if err != nil {
			db.Close()
			return nil, err
		}
	}
	return p, nil
}

// read gives work one unchanging view of the database.
func (p *pool) read(ctx context.Context, work func(*transaction) error) error {
	return p.transact(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead}, "", work)
}

// write gives work the database to itself, and as many new serial numbers as it
// asks for, of which it is told the first.
func (p *pool) write(ctx context.Context, serials int, work func(tx *transaction, first int64) error) error {
	// At this level, the statements after the lock see all that earlier writers did.
	options := &sql.TxOptions{Isolation: sql.LevelReadCommitted}
	err := p.transact(ctx, options, p.kind.beforeWriting, func(tx *transaction) error {
		var last int64
		if err := tx.row(takeSerials, serials).Scan(&last); err != nil {
			return err
		}
		if err := work(tx, last-int64(serials)+1); err != nil {
			return err
		}
		return tx.saveTallies()
	})
	if isDiskFull(err) {
		return fmt.Errorf("%w: %w", ErrFull, err)
	}
	return err
}

func (p *pool) transact(ctx context.Context, options *sql.TxOptions, firstSQL string, work func(*transaction) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	tx, err := begin(ctx, p.db, options, firstSQL)
	if err != nil {
		return err
	}
	defer rollBack(tx)
	if err := work(&transaction{ctx, tx, p, map[statement]*sql.Stmt{}, map[tally]int64{}}); err != nil {
		return err
	}
	return tx.Commit()
}

func begin(ctx context.Context, db *sql.DB, options *sql.TxOptions, firstSQL string) (*sql.Tx, error) {
	tx, err := db.BeginTx(ctx, options)
	if err != nil || firstSQL == "" {
		return tx, err
	}
	if _, err := tx.ExecContext(ctx, firstSQL); err != nil {
		rollBack(tx)
		return nil, err
	}
	return tx, nil
}

func rollBack(tx *sql.Tx) {
	_ = tx.Rollback() // it fails if the transaction has ended already
}

// transaction runs a pool's statements.
type transaction struct {
	ctx   context.Context
	tx    *sql.Tx
	pool  *pool
	bound map[statement]*sql.Stmt
	// tallyChanges are those that are not yet written.
	tallyChanges map[tally]int64
}

func (t *transaction) bind(name statement) *sql.Stmt {
	if t.bound[name] == nil {
		t.bound[name] = t.tx.StmtContext(t.ctx, t.pool.prepared[name])
	}
	return t.bound[name]
}

func (t *transaction) row(name statement, args ...any) *sql.Row {
	return t.bind(name).QueryRowContext(t.ctx, args...)
}

func (t *transaction) rows(name statement, args ...any) (*sql.Rows, error) {
	return t.bind(name).QueryContext(t.ctx, args...)
}

func (t *transaction) exec(name statement, args ...any) error {
	_, err := t.bind(name).ExecContext(t.ctx, args...)
	return err
}

// exists returns the answer of a SELECT EXISTS.
func (t *transaction) exists(name statement, args ...any) (found bool, err error) {
	err = t.row(name, args...).Scan(&found)
	return found, err
}
